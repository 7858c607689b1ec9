import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Editor } from "../editor/Editor";
import type { State, Update } from "../generated/api";
import { useInsets } from "../insets";
import { ExportForm } from "../library/ExportForm";
import { Games } from "../library/Games";
import { ImportForm } from "../library/ImportForm";
import { Replay } from "../library/Replay";
import { useImport } from "../library/useImport";
import { Details, Host } from "../nearby/codes";
import { Join, Rename } from "../nearby/forms";
import { Invitation } from "../nearby/Invitation";
import { NearbyList } from "../nearby/NearbyList";
import { Resign } from "../nearby/RemoteActions";
import { usePreferences } from "../preferences";
import { act, nearby, send } from "../service";
import { text } from "../text";
import { type Entry, type SheetStack, Sheets, useSheetStack } from "../widgets/sheets";
import { TextForm } from "../widgets/TextForm";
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
  games: text.library.games.title,
  replay: text.library.replay.title,
  import: text.library.import.title,
  export: text.library.export.title,
  editor: text.library.editor.title,
  saveLayout: text.library.editor.saveTitle,
};

type SheetName = keyof typeof TITLES;
export type AppSheets = SheetStack<SheetName>;
export type OpenSheet = AppSheets["push"];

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

  useImport(state.import, sheets);
  const importing = state.import !== null;

  const content = ({ name, subject }: Entry<SheetName>, covered: boolean): JSX.Element | null => {
    const fen = subject.fen ?? "";
    const links = { openSheet: sheets.push, onPlay: sheets.clear };
    switch (name) {
      case "newGame":
        return (
          <NewGame
            last={fen ? { ...options.setup, barriers: "layout", layout: fen } : options.setup}
            openSheet={sheets.push}
            onStart={sheets.pop}
          />
        );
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
      case "games":
        // A new key lists them afresh after an import.
        return <Games key={importing} {...links} />;
      case "replay":
        return (
          <Replay game={subject.game ?? ""} animated={animated} covered={covered} {...links} />
        );
      case "import":
        return (
          <ImportForm
            view={state.import}
            desktop={state.desktop}
            onShowGames={() => sheets.replace(["games"])}
          />
        );
      case "export":
        return <ExportForm game={subject.game} fen={subject.fen} />;
      case "editor":
        return (
          <Editor
            fen={fen}
            covered={covered}
            {...links}
            onPlay={(fen) => sheets.replace(["newGame", { fen }])}
          />
        );
      case "saveLayout":
        return (
          <TextForm
            label={text.library.editor.name}
            confirm={text.library.editor.save}
            first=""
            onSubmit={(name) => send({ type: "saveLayout", fen, name }).then(sheets.pop)}
          />
        );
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
function useNearbyList(state: State, sheets: AppSheets, onOpen: () => void): void {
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
