// Every sheet of the app: its title, and what it holds.

import type { JSX } from "preact";
import { Analysis } from "../coach/Analysis";
import { Progress } from "../coach/Progress";
import { Puzzle } from "../coach/Puzzle";
import { Puzzles } from "../coach/Puzzles";
import { Retry } from "../coach/Retry";
import { Review } from "../coach/Review";
import { Tutorial } from "../coach/Tutorial";
import { Editor } from "../editor/Editor";
import { SaveLayout } from "../editor/SaveLayout";
import type { State } from "../generated/api";
import { ExportForm } from "../library/ExportForm";
import { Games } from "../library/Games";
import { ImportForm } from "../library/ImportForm";
import { Replay } from "../library/Replay";
import { showImported } from "../library/useImport";
import { Details, Host } from "../nearby/codes";
import { Join, Rename } from "../nearby/forms";
import { NearbyList } from "../nearby/NearbyList";
import { Later, Resign as ResignNearby } from "../nearby/RemoteActions";
import { nearby, send } from "../service";
import { text } from "../text";
import { Question } from "../widgets/Question";
import type { Entry, SheetStack } from "../widgets/sheets";
import { About } from "./About";
import { BoardForm, ColourChoice } from "./BoardForm";
import { Menu } from "./Menu";
import { NewGame } from "./NewGame";
import { Resign } from "./Resign";
import { Rules } from "./Rules";

export const TITLES = {
  newGame: text.controls.newGame,
  menu: text.controls.menu,
  rules: text.rules.title,
  about: text.about.title,
  nearby: text.controls.nearby,
  nearbyBoard: text.nearby.list.board,
  rename: text.nearby.rename.title,
  host: text.nearby.host.title,
  join: text.nearby.join.title,
  details: text.nearby.details.title,
  resign: text.nearby.resign.title,
  later: text.nearby.later.title,
  games: text.library.games.title,
  replay: text.library.replay.title,
  import: text.library.import.title,
  export: text.library.export.title,
  editor: text.library.editor.title,
  saveLayout: text.library.editor.saveTitle,
  deleteLayout: text.library.editor.deleteTitle,
  discard: text.library.editor.discardTitle,
  tutorial: text.coach.tutorial.title,
  puzzles: text.coach.puzzles.title,
  puzzle: text.coach.puzzles.one,
  analysis: text.coach.analysis.title,
  review: text.coach.review.title,
  retry: text.coach.tryAgain,
  progress: text.coach.progress.title,
};

export type SheetName = keyof typeof TITLES;
export const ROOMY: SheetName[] = [
  "replay",
  "editor",
  "tutorial",
  "puzzle",
  "analysis",
  "review",
  "retry",
];
/** A finger that just misses the board, or the top of the sheet, must not end the work in these. */
export const INSISTENT: SheetName[] = [...ROOMY, "import"];
export type AppSheets = SheetStack<SheetName>;
export type OpenSheet = AppSheets["push"];

interface Surroundings {
  state: State;
  animated: boolean;
  sheets: AppSheets;
  /** Of the board that an invitation would carry. */
  seed: number;
  setSeed: (seed: number) => void;
}

export function sheetContent(
  { key, name, subject }: Entry<SheetName>,
  covered: boolean,
  { state, animated, sheets, seed, setSeed }: Surroundings,
): JSX.Element | null {
  const { game, options } = state;
  const [fen, about] = [subject.fen ?? "", subject.game ?? ""];
  const links = { openSheet: sheets.push, onPlay: sheets.clear };
  const study = { state, animated };
  const setup = subject.setup ?? options.setup;
  const { editor } = text.library;
  switch (name) {
    case "newGame":
      return (
        <NewGame
          last={fen ? { ...setup, barriers: "layout", layout: fen } : setup}
          covered={covered}
          openSheet={sheets.push}
          onStart={sheets.pop}
        />
      );
    case "menu":
      return <Menu state={state} openSheet={sheets.push} onDone={sheets.pop} />;
    case "rules":
      return <Rules openSheet={sheets.push} />;
    case "about":
      return <About />;
    case "nearby":
      return <NearbyList state={state} seed={seed} openSheet={sheets.push} />;
    case "nearbyBoard":
      return (
        <BoardForm
          last={options.setup}
          seed={seed}
          players={ColourChoice}
          invitation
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
    case "resign": {
      const Ask = game.remote ? ResignNearby : Resign;
      return <Ask game={game} onStay={sheets.pop} onDone={sheets.clear} />;
    }
    case "later":
      return <Later game={game} onStay={sheets.clear} onDone={sheets.clear} />;
    case "games":
      return <Games importing={state.import !== null} {...links} />;
    case "replay":
      return <Replay game={about} animated={animated} covered={covered} {...links} />;
    case "import":
      return (
        <ImportForm
          view={state.import}
          desktop={state.desktop}
          onShowGames={() => showImported(sheets, ["games"])}
        />
      );
    case "export":
      return <ExportForm game={subject.game} fen={subject.fen} />;
    case "editor":
      return (
        <Editor
          fen={fen}
          covered={covered}
          openSheet={sheets.push}
          onUnsaved={(unsaved) => sheets.amend(key, { unsaved })}
          onPlay={(fen, saved) => {
            const unsaved = !saved && sheets.open.some((it) => it.subject.unsaved);
            sheets.replace(["newGame", { fen, setup, unsaved }]);
          }}
        />
      );
    case "saveLayout":
      return <SaveLayout fen={fen} first={subject.name ?? ""} onDone={sheets.pop} />;
    case "deleteLayout":
      return (
        <Question
          consequence={editor.deleting(text.nearby.name(subject.name ?? ""))}
          no={editor.keep}
          yes={text.library.games.delete}
          onNo={sheets.pop}
          onYes={() => send({ type: "deleteLayout", fen }).then(sheets.pop)}
        />
      );
    case "discard":
      return (
        <Question
          consequence={editor.discarding}
          no={editor.keep}
          yes={editor.discard}
          onNo={sheets.pop}
          onYes={sheets.popTwo}
        />
      );
    case "tutorial":
      return <Tutorial {...study} onDone={sheets.clear} />;
    case "puzzles":
      return <Puzzles covered={covered} openSheet={sheets.push} />;
    case "puzzle":
      return <Puzzle {...study} first={subject.index ?? 0} />;
    case "analysis":
      return (
        <Analysis
          {...study}
          subject={
            fen
              ? { type: "position", fen }
              : { type: "game", game: about, plies: subject.plies ?? null }
          }
          covered={covered}
          openSheet={sheets.push}
        />
      );
    case "review":
      return (
        <Review
          {...study}
          game={about}
          covered={covered}
          openSheet={sheets.push}
          onCancel={sheets.pop}
        />
      );
    case "retry":
      return <Retry {...study} game={about} plies={subject.plies ?? 0} onDone={sheets.pop} />;
    case "progress":
      return <Progress />;
  }
}
