import { useState } from "preact/hooks";
import { text } from "../text";

export type Attempt = (work: Promise<unknown>) => void;

/** For work in a sheet, which covers the game screen's notice: gives why the last attempt failed. */
export function useAttempt(): [string, Attempt] {
  const [fault, setFault] = useState("");
  const attempt: Attempt = (work) => {
    setFault("");
    work.catch((cause: unknown) => setFault(text.notices.failed(cause)));
  };
  return [fault, attempt];
}
