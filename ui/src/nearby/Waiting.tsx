import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { WaitingView } from "../generated/api";
import { nearby } from "../service";
import { text } from "../text";
import { Button, IconButton } from "../widgets/buttons";

/** Says that a friend is back at an unfinished game. */
export function Waiting({ waiting }: { waiting: WaitingView }): JSX.Element | null {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  return (
    <div class="notice waiting">
      <p role="alert">{text.nearby.game.waitsForYou(waiting.name)}</p>
      <Button
        primary
        label={text.nearby.list.continue}
        onPress={() => nearby({ type: "continue", game: waiting.game })}
      />
      <IconButton icon="close" label={text.notices.dismiss} onPress={() => setDismissed(true)} />
    </div>
  );
}
