import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { askFor } from "../coach/Unrated";
import type { State, Update } from "../generated/api";
import { useInsets } from "../insets";
import { useImport } from "../library/useImport";
import { usePreferences } from "../preferences";
import type { OpenSheet } from "../route";
import { act, nearby, send } from "../service";
import { type SheetStack, useSheetStack } from "../sheet-stack";
import { loadWords } from "../words";
import { GameScreen } from "./GameScreen";

export function App({ update }: { update: Update }): JSX.Element {
  const { state } = update;
  const { animated } = usePreferences(state);
  useInsets(state.insets);
  const sheets = useSheetStack();
  // The first screen needs no sheet, so they are loaded once it has been painted.
  const [loaded, setLoaded] = useState<typeof import("./Overlays")>();
  useEffect(() => {
    const words = loadWords({ parts: ["sheets"] });
    void Promise.all([import("./Overlays"), words]).then(([overlays]) => setLoaded(overlays));
  }, []);
  const asked = state.asksToQuit || !!(state.nearby?.incoming ?? state.nearby?.outgoing);
  const covered = !!loaded && (asked || sheets.open.length > 0);
  useUndoKeys(covered ? null : state, sheets.push);
  useNearbyList(state, sheets, !!loaded);
  useImport(state.import, sheets);
  // A reloaded page must say that its sheets are gone, but not ahead of the first move at launch.
  useLayoutEffect(() => {
    if (loaded) send({ type: "setCovered", covered });
  }, [covered, loaded]);

  return (
    <>
      <GameScreen update={update} animated={animated} covered={covered} openSheet={sheets.push} />
      {loaded && <loaded.Overlays {...{ state, animated, sheets, asked }} />}
    </>
  );
}

/** Tells the service when the list is open, and clears the way when a nearby game begins. */
function useNearbyList(state: State, sheets: SheetStack, loaded: boolean): void {
  // While a guest is awaited the list is closed, which keeps our name off the air.
  const open = !!sheets.find("nearby") && !sheets.find("guest");
  useLayoutEffect(() => {
    if (!loaded) return;
    // If the key can't be read, the notice under the list says so.
    nearby({ type: "look", looking: open }).catch((refusal: unknown) => {
      sheets.clear();
      throw refusal;
    });
  }, [open, loaded]);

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

function useUndoKeys(state: State | null, openSheet: OpenSheet): void {
  useLayoutEffect(() => {
    if (!state) return undefined;
    const onKey = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) act(state.game.id, { type: "redo" });
      else if (state.game.canUndo || state.game.remote)
        askFor("undo", state, openSheet, document.body);
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [state]);
}
