// Asked when the window is closed while something is not saved. The service opens and closes it.

import type { JSX } from "preact";
import { closeWindow } from "#backend";
import type { Notice } from "../generated/api";
import { send } from "../service";
import { Question } from "../widgets/Question";
import { Sheet } from "../widgets/Sheet";
import { t } from "../words";
import { saveFaultText } from "./text";

export function QuitQuestion({ notice }: { notice: Notice | null }): JSX.Element {
  const stay = (): unknown => send({ type: "stay" });
  return (
    <Sheet name="quit" title={t("quit-title")} place="top" onClose={stay}>
      <Question
        consequence={
          notice?.type === "cantSave"
            ? t("quit-unsavedBecause", { cause: saveFaultText(notice.cause) })
            : t("quit-unsaved")
        }
        no={t("quit-stay")}
        yes={t("quit-anyway")}
        onNo={stay}
        onYes={closeWindow}
      />
    </Sheet>
  );
}
