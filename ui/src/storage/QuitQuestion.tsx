// Asked when the window is closed while something is not saved. The service opens and closes it.

import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { closeWindow } from "../backend";
import type { Notice } from "../generated/api";
import { send } from "../service";
import { text } from "../text";
import { Button } from "../widgets/buttons";
import { Sheet } from "../widgets/sheets";

const words = text.quit;

export function QuitQuestion({ notice }: { notice: Notice | null }): JSX.Element {
  const id = useId();
  const stay = (): unknown => send({ type: "stay" });
  return (
    <Sheet name="quit" title={words.title} place="top" describedBy={id} onClose={stay}>
      <div id={id} class="sheet-body">
        <p>{words.unsaved(notice?.type === "cantSave" ? notice.cause : null)}</p>
        <p class="label">{words.advice}</p>
      </div>
      <div class="offers">
        <Button label={words.anyway} onPress={closeWindow} />
        <Button label={words.stay} primary onPress={stay} />
      </div>
    </Sheet>
  );
}
