import type { JSX } from "preact";
import { Button } from "../widgets/buttons";
import { Icon } from "../widgets/Icon";
import { web } from "./text";

const words = web.nearby;

/** In place of the list of players nearby. */
export function NeedsTheApp({ onTwoPlayers }: { onTwoPlayers: () => void }): JSX.Element {
  return (
    <>
      <div class="sheet-body no-access">
        <Icon name="nearby" />
        <h3>{words.title}</h3>
        <p>{words.adds}</p>
        <p>{words.meanwhile}</p>
      </div>
      <div class="offers">
        <Button primary label={words.twoPlayers} onPress={onTwoPlayers} />
      </div>
    </>
  );
}
