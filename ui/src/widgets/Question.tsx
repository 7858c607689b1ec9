import type { JSX } from "preact";
import { Button } from "./buttons";
import { useAttempt } from "./useAttempt";

interface Props {
  /** What a yes would do. */
  consequence: string;
  no: string;
  yes: string;
  onNo: () => void;
  onYes: () => Promise<void> | void;
}

/** Asks before something is lost. */
export function Question({ consequence, no, yes, onNo, onYes }: Props): JSX.Element {
  const { error, attempt } = useAttempt();
  return (
    <div class="sheet-body question">
      <p class={error ? "trouble" : undefined} role="alert">
        {error || consequence}
      </p>
      <div class="offers">
        <Button label={no} onPress={onNo} />
        <Button primary label={yes} onPress={() => attempt(Promise.resolve(onYes()))} />
      </div>
    </div>
  );
}
