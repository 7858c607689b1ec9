// Asked when the window is closed while something is not saved. The service opens and closes it.

import type { JSX } from "preact";
import { closeWindow } from "#backend";
import type { Notice } from "../generated/api";
import { send } from "../service";
import { text } from "../text";
import { Question } from "../widgets/Question";
import { Sheet } from "../widgets/Sheet";

const words = text.quit;

export function QuitQuestion({ notice }: { notice: Notice | null }): JSX.Element {
  const stay = (): unknown => send({ type: "stay" });
  return (
    <Sheet name="quit" title={words.title} place="top" onClose={stay}>
      <Question
        consequence={words.unsaved(notice?.type === "cantSave" ? notice.cause : null)}
        no={words.stay}
        yes={words.anyway}
        onNo={stay}
        onYes={closeWindow}
      />
    </Sheet>
  );
}
