import { useState } from "preact/hooks";
import { failureText } from "../storage/text";

export type Attempt = (work: Promise<unknown>) => void;

/** For work in a sheet, which covers the game screen's notice: gives why the last attempt failed. */
export function useAttempt(): { error: string; attempt: Attempt } {
  const [error, setError] = useState("");
  const attempt: Attempt = (work) => {
    setError("");
    work.catch((cause: unknown) => setError(failureText(cause)));
  };
  return { error, attempt };
}
