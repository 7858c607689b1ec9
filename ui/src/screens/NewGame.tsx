import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { chosenClock } from "../clock-text";
import type { Setup } from "../generated/api";
import { PartyBoards } from "../party/PartyForm";
import type { OpenSheet } from "../route";
import { Button } from "../widgets/buttons";
import { Link } from "../widgets/Link";
import { t } from "../words";
import { newSeed } from "./BoardForm";
import { Boards } from "./Boards";
import { headStartText } from "./Extras";
import { Opponents } from "./Opponents";
import { boardOf, choosesColour, type Draft, type SetupForm } from "./setup-form";

interface Props {
  initial: Setup;
  /** The name of the player's own. */
  engine: string | null;
  /** Whether another sheet lies over it. */
  covered: boolean;
  openSheet: OpenSheet;
  onStart: (draft: Draft) => void;
}

/** The first page: whom to play, and on which board. All else lies under More. */
export function NewGame({ initial, engine, covered, openSheet, onStart }: Props): JSX.Element {
  const [draft, setDraft] = useState<Draft>(() => ({ setup: initial, seed: newSeed() }));
  const { setup, seed } = draft;
  const change: SetupForm["change"] = (change) =>
    setDraft((now) => ({ ...now, setup: { ...now.setup, ...change } }));
  const choices = choicesUnderMore(setup);
  return (
    <div class="new-game first-page">
      <div class="sheet-body">
        <Opponents {...{ setup, change, engine }} />
        {setup.opponent === "party" ? (
          <PartyBoards {...{ setup, change }} />
        ) : (
          <>
            <Boards {...{ setup, change, seed, covered }} />
            <Link
              class={choices ? "more is-set" : "more"}
              label={t("newGame-moreTitle")}
              detail={choices || t("newGame-moreHolds")}
              onPress={(button) => openSheet({ type: "more", draft, onChange: setDraft }, button)}
            />
          </>
        )}
      </div>
      <div class="start">
        <Button label={t("newGame-start")} primary onPress={() => onStart(draft)} />
      </div>
    </div>
  );
}

/** Those that differ from a plain game, and that the board's picture does not show. */
function choicesUnderMore(setup: Setup): string {
  const { colour, headStart, clock } = setup;
  const { barriers, density } = boardOf(setup);
  return [
    barriers === "random" && t("newGame-randomBarriers", { percent: density }),
    choosesColour(setup) && colour !== "red" && t(`newGame-chosenColours-${colour}`),
    clock && chosenClock(clock),
    headStart && headStartText(setup, false),
  ]
    .filter(Boolean)
    .join(" · ");
}
