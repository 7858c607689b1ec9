import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { State, Update } from "../generated/api";
import { useInsets } from "../insets";
import { useImport } from "../library/useImport";
import { Invitation } from "../nearby/Invitation";
import { usePreferences } from "../preferences";
import { act, nearby, send } from "../service";
import { QuitQuestion } from "../storage/QuitQuestion";
import { Sheets, useSheetStack } from "../widgets/sheets";
import { newSeed } from "./BoardForm";
import { GameScreen } from "./GameScreen";
import { type AppSheets, INSISTENT, ROOMY, type SheetName, sheetContent, TITLES } from "./sheets";

export function App({ update }: { update: Update }): JSX.Element {
  const { state } = update;
  const { game } = state;
  const { animated } = usePreferences(state);
  useInsets(state.insets);
  const sheets = useSheetStack<SheetName>();
  /** Of the board that an invitation would carry. */
  const [seed, setSeed] = useState(newSeed);
  const invited = !!(state.nearby?.incoming ?? state.nearby?.outgoing);
  const asked = invited || state.asksToQuit;
  const covered = asked || sheets.open.length > 0;
  useUndoKeys(covered ? null : game.id);
  useNearbyList(state, sheets, () => setSeed(newSeed()));

  useImport(state.import, sheets);
  useLayoutEffect(() => void send({ type: "setCovered", covered }), [covered]);

  const surroundings = { state, animated, sheets, seed, setSeed };
  return (
    <>
      <GameScreen update={update} animated={animated} covered={covered} openSheet={sheets.push} />
      <Sheets
        stack={sheets}
        covered={asked}
        roomy={ROOMY}
        insistent={INSISTENT}
        discard="discard"
        title={(name) => TITLES[name]}
        content={(entry, covered) => sheetContent(entry, covered, surroundings)}
      />
      {state.asksToQuit ? (
        <QuitQuestion notice={state.notice} />
      ) : (
        invited && state.nearby && <Invitation view={state.nearby} seed={seed} />
      )}
    </>
  );
}

/** Tells the service when the list is open, and clears the way when a nearby game begins. */
function useNearbyList(state: State, sheets: AppSheets, onOpen: () => void): void {
  const open = sheets.open.some(({ name }) => name === "nearby");
  useLayoutEffect(() => {
    // If the key can't be read, the notice under the list says so.
    nearby({ type: "look", looking: open }).catch((refusal: unknown) => {
      sheets.clear();
      throw refusal;
    });
    if (open) onOpen();
  }, [open]);

  const game = state.game.remote && state.game.id;
  useLayoutEffect(() => {
    if (game) sheets.clear();
  }, [game]);
  // Continuing the game that is already on the screen changes nothing but this.
  const resumed = !!game && !state.nearby?.looking;
  useLayoutEffect(() => {
    if (resumed && open) sheets.clear();
  }, [resumed]);
}

function useUndoKeys(game: string | null): void {
  useLayoutEffect(() => {
    if (!game) return undefined;
    const onKey = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
      event.preventDefault();
      act(game, { type: key === "y" || event.shiftKey ? "redo" : "undo" });
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [game]);
}
