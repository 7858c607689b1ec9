// Why the guest is not connected, and what they can do.

import type { JSX } from "preact";
import { Button } from "../widgets/buttons";
import { Drop } from "../widgets/MiniBoard";
import { t } from "../words";
import { type Standing, visit } from "./visit";

export function Trouble({ standing }: { standing: Standing }): JSX.Element {
  return (
    <div class="sheet-body question">
      <p role="alert">{t(`guest-standings-${standing}`)}</p>
      {standing === "replaced" && (
        <Button primary label={t("guest-playHere")} onPress={() => visit.connect()} />
      )}
    </div>
  );
}

/** In place of the board, for a guest who has no game. */
export function Doorstep({ standing }: { standing: Standing }): JSX.Element {
  return (
    <main class="doorstep">
      <h1>
        <Drop side="red" />
        Ataxx
        <Drop side="blue" />
      </h1>
      <Trouble standing={standing} />
    </main>
  );
}
