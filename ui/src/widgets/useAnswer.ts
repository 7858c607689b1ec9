import { type Inputs, useLayoutEffect, useState } from "preact/hooks";
import type { Attempt } from "./useAttempt";

/** Asks whenever `inputs` change. The last answer stays until the latest question has its own. */
export function useAnswer<T>(ask: () => Promise<T>, inputs: Inputs, attempt?: Attempt): T | null {
  const [answer, setAnswer] = useState<T | null>(null);
  useLayoutEffect(() => {
    let latest = true;
    const asked = ask().then((answer) => latest && setAnswer(answer));
    attempt?.(asked);
    return () => {
      latest = false;
    };
  }, inputs);
  return answer;
}
