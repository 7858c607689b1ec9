import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { State, Update } from "../generated/api";
import { useInsets } from "../insets";
import { Details, Host } from "../nearby/codes";
import { Join, Rename } from "../nearby/forms";
import { Invitation } from "../nearby/Invitation";
import { NearbyList } from "../nearby/NearbyList";
import { Resign } from "../nearby/RemoteActions";
import { usePreferences } from "../preferences";
import { act, nearby } from "../service";
import { text } from "../text";
import { type SheetStack, Sheets, useSheetStack } from "../widgets/sheets";
import { BoardForm, ColourChoice, newSeed } from "./BoardForm";
import { GameScreen } from "./GameScreen";
import { Menu } from "./Menu";
import { NewGame } from "./NewGame";
import { Rules } from "./Rules";

const TITLES = {
  newGame: text.controls.newGame,
  menu: text.controls.menu,
  rules: text.rules.title,
  nearby: text.controls.nearby,
  nearbyBoard: text.nearby.list.board,
  rename: text.nearby.rename.title,
  host: text.nearby.host.title,
  join: text.nearby.join.title,
  details: text.nearby.details.title,
  resign: text.nearby.resign.title,
};

type SheetName = keyof typeof TITLES;
export type OpenSheet = (name: SheetName, opener: HTMLElement) => void;

export function App({ update }: { update: Update }): JSX.Element {
  const { state } = update;
  const { game, options } = state;
  const { animated } = usePreferences(state);
  useInsets(state.insets);
  const sheets = useSheetStack<SheetName>();
  /** Of the board that an invitation would carry. */
  const [seed, setSeed] = useState(newSeed);
  const invited = !!(state.nearby?.incoming ?? state.nearby?.outgoing);
  const covered = invited || sheets.open.length > 0;
  useUndoKeys(covered ? null : game.id);
  useNearbyList(state, sheets, () => setSeed(newSeed()));

  const content = (name: SheetName): JSX.Element | null => {
    switch (name) {
      case "newGame":
        return <NewGame last={options.setup} onStart={sheets.pop} />;
      case "menu":
        return <Menu state={state} openSheet={sheets.push} onDone={sheets.pop} />;
      case "rules":
        return <Rules />;
      case "nearby":
        return <NearbyList state={state} seed={seed} openSheet={sheets.push} />;
      case "nearbyBoard":
        return (
          <BoardForm
            last={options.setup}
            seed={seed}
            players={ColourChoice}
            confirm={text.nearby.list.useBoard}
            onConfirm={(setup, seed) => {
              nearby({ type: "setBoard", setup });
              setSeed(seed);
              sheets.pop();
            }}
          />
        );
      case "rename":
        return <Rename name={state.nearby?.name ?? ""} onDone={sheets.pop} />;
      case "host":
        return state.nearby && <Host view={state.nearby} />;
      case "join":
        return <Join seed={seed} />;
      case "details":
        return game.remote && <Details remote={game.remote} />;
      case "resign":
        return <Resign game={game} onStay={sheets.pop} onDone={sheets.clear} />;
    }
  };
  return (
    <>
      <GameScreen update={update} animated={animated} covered={covered} openSheet={sheets.push} />
      <Sheets stack={sheets} covered={invited} title={(name) => TITLES[name]} content={content} />
      {invited && state.nearby && <Invitation view={state.nearby} seed={seed} />}
    </>
  );
}

/** Tells the service when the list is open, and clears the way when a nearby game begins. */
function useNearbyList(state: State, sheets: SheetStack<SheetName>, onOpen: () => void): void {
  const open = sheets.open.some(({ name }) => name === "nearby");
  useLayoutEffect(() => {
    nearby({ type: "look", looking: open });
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
