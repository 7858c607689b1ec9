// What each route shows.

import type { ComponentChildren } from "preact";
import { Learn } from "../coach/Learn";
import { Progress } from "../coach/Progress";
import { Practice, Puzzle } from "../coach/Puzzle";
import { Puzzles } from "../coach/Puzzles";
import { Retry } from "../coach/Retry";
import { Tutorial } from "../coach/Tutorial";
import { Unrated } from "../coach/Unrated";
import { Editor } from "../editor/Editor";
import { SaveLayout } from "../editor/SaveLayout";
import type { DoorRequest, State, Tiling } from "../generated/api";
import { Journey } from "../journey/Journey";
import { StageCard, stageTitle } from "../journey/StageCard";
import { ExportForm } from "../library/ExportForm";
import { Games } from "../library/Games";
import { ImportForm } from "../library/ImportForm";
import { showImported } from "../library/useImport";
import { shortName } from "../names";
import { CantFind } from "../nearby/CantFind";
import { Details, Host } from "../nearby/codes";
import { Join, Rename } from "../nearby/forms";
import { GuestCode } from "../nearby/GuestCode";
import { NearbyList } from "../nearby/NearbyList";
import { inBrowser } from "../platform";
import { NameProfile, Profiles, RemoveProfile } from "../profiles/Profiles";
import { act, nearby, send } from "../service";
import type { Entry, SheetStack } from "../sheet-stack";
import { Annotate } from "../study/Notes";
import { Study } from "../study/Study";
import { NeedsTheApp } from "../web/NeedsTheApp";
import { Question } from "../widgets/Question";
import type { Screen } from "../widgets/Sheet";
import { t } from "../words";
import { About } from "./About";
import { BoardForm } from "./BoardForm";
import { GameQuestion } from "./GameQuestion";
import { Menu } from "./Menu";
import { NewGame } from "./NewGame";
import { Rules } from "./Rules";
import { Settings } from "./Settings";
import { type Draft, forTwo, withBoard } from "./setup-form";

interface Context {
  state: State;
  animated: boolean;
  /** Whether another sheet lies over this one. */
  covered: boolean;
  sheets: SheetStack;
  /** Of the board that an invitation would carry. */
  seed: number;
  setSeed: (seed: number) => void;
}

function sheet(title: string, children: ComponentChildren): Screen {
  return { title, children };
}

/** A finger that just misses the board must not end the work. */
function boardSheet(title: string, children: ComponentChildren): Screen {
  return { title, children, roomy: true, ignoresOutsideTap: true };
}

export function screenFor({ key, route }: Entry, context: Context): Screen {
  const { state, animated, covered, sheets, seed, setSeed } = context;
  const { game, options } = state;
  const { push: openSheet, pop, clear } = sheets;
  const study = { state, animated };
  const start = (draft: Draft): void => {
    send({ type: "newGame", ...draft });
    clear();
  };
  switch (route.type) {
    case "newGame":
      return sheet(
        t("newGame-title"),
        <NewGame
          initial={route.setup ?? options.setup}
          engine={options.engine}
          {...{ covered, openSheet }}
          onStart={start}
        />,
      );
    case "more":
      return sheet(
        t("newGame-moreTitle"),
        <BoardForm
          initial={route.draft}
          covered={covered}
          onChange={route.onChange}
          onDone={pop}
          confirm={t("newGame-start")}
          onConfirm={start}
          onEdit={(fen, setup, button) => openSheet({ type: "editor", fen, setup }, button)}
        />,
      );
    case "menu":
      return sheet(t("controls-menu"), <Menu {...{ state, covered, openSheet }} onDone={pop} />);
    case "settings":
      return sheet(t("settings-title"), <Settings state={state} openSheet={openSheet} />);
    case "learn":
      return sheet(t("learn-title"), <Learn openSheet={openSheet} />);
    case "rules":
      return sheet(
        t("rules-title"),
        <Rules tiling={state.game.board.tiling} openSheet={openSheet} />,
      );
    case "about":
      return sheet(t("about-title"), <About />);
    case "resign":
      return sheet(
        t("nearby-resign-title"),
        <GameQuestion game={game} about="resign" onStay={pop} onDone={clear} />,
      );

    case "nearby":
      return sheet(t("controls-nearby"), <NearbyList {...{ state, seed, openSheet }} />);
    case "needsTheApp": {
      const setup = { ...options.setup, opponent: "friend" } as const;
      const onTwoPlayers = (): void => sheets.replace({ route: { type: "newGame", setup } });
      return sheet(t("controls-nearby"), inBrowser && <NeedsTheApp onTwoPlayers={onTwoPlayers} />);
    }
    case "nearbyBoard":
      return sheet(
        t("nearby-list-board"),
        <BoardForm
          initial={{ setup: options.setup, seed }}
          invitation
          confirm={t("nearby-list-useBoard")}
          onConfirm={({ setup, seed }) => {
            nearby({ type: "setBoard", setup });
            setSeed(seed);
            pop();
          }}
        />,
      );
    case "rename":
      return sheet(
        t("nearby-rename-title"),
        <Rename name={state.nearby?.name ?? ""} onDone={pop} />,
      );
    case "cantFind":
      return sheet(t("nearby-cantFind-title"), <CantFind openSheet={openSheet} />);
    case "host":
      return sheet(t("nearby-host-title"), state.nearby && <Host view={state.nearby} />);
    case "join":
      return sheet(t("nearby-join-title"), <Join seed={seed} />);
    case "details":
      return sheet(
        t("nearby-details-title"),
        game.remote && <Details remote={game.remote} openSheet={openSheet} />,
      );
    case "guest":
    case "reseat": {
      const request: DoorRequest =
        route.type === "guest" ? { type: "invite", seed } : { type: "reseat" };
      return sheet(
        t(`nearby-guest-titles-${route.type}`),
        <GuestCode view={state.door} request={request} onUsed={clear} />,
      );
    }
    case "later":
      return sheet(
        t("nearby-later-title"),
        <GameQuestion game={game} about="later" onStay={clear} onDone={clear} />,
      );

    case "games":
      return sheet(
        t("games-title"),
        <Games importing={state.import !== null} openSheet={openSheet} onPlay={clear} />,
      );
    case "study":
      return boardSheet(
        t("study-title"),
        <Study
          {...study}
          subject={route.subject}
          tab={route.tab}
          {...{ covered, openSheet }}
          onPlay={clear}
        />,
      );
    case "annotate":
      return sheet(t("study-notes-comment"), <Annotate {...route} onDone={pop} />);
    case "import": {
      const showGames = (): void => showImported(sheets, { type: "games" });
      const form = (
        <ImportForm view={state.import} desktop={state.desktop} onShowGames={showGames} />
      );
      return { ...sheet(t("import-title"), form), ignoresOutsideTap: true };
    }
    case "export":
      return sheet(t("export-title"), <ExportForm games={route.games ?? []} fen={route.fen} />);

    case "editor": {
      const play = (layout: string, tiling: Tiling, saved: boolean): void =>
        sheets.replace({
          route: {
            type: "newGame",
            setup: withBoard(
              { ...forTwo(route.setup ?? options.setup), tiling },
              { barriers: "layout", layout },
            ),
          },
          unsaved: !saved && sheets.open.some(({ unsaved }) => unsaved),
        });
      const mark = (unsaved: boolean): void => sheets.setUnsaved(key, unsaved);
      return boardSheet(
        t("editor-title"),
        <Editor fen={route.fen} {...{ covered, openSheet }} onUnsaved={mark} onPlay={play} />,
      );
    }
    case "saveLayout":
      return sheet(
        t("editor-saveTitle"),
        <SaveLayout fen={route.fen} initial={route.name} onDone={pop} />,
      );
    case "deleteLayout":
      return sheet(
        t("editor-deleteTitle"),
        <Question
          consequence={t("editor-deleting", { name: shortName(route.name) })}
          no={t("editor-keep")}
          yes={t("games-delete")}
          onNo={pop}
          onYes={() => send({ type: "deleteLayout", fen: route.fen }).then(pop)}
        />,
      );
    case "discard":
      return sheet(
        t("editor-discardTitle"),
        <Question
          consequence={t("editor-discarding")}
          no={t("editor-keep")}
          yes={t("editor-discard")}
          onNo={pop}
          onYes={sheets.popTwo}
        />,
      );

    case "journey":
      return sheet(t("journey-title"), <Journey covered={covered} openSheet={openSheet} />);
    case "stage":
      return sheet(stageTitle(route.number), <StageCard number={route.number} onPlay={clear} />);
    case "profiles":
      return sheet(
        t("profiles-title"),
        <Profiles profiles={state.profiles} openSheet={openSheet} onSwitch={clear} />,
      );
    case "addProfile":
      return sheet(t("profiles-add"), <NameProfile onDone={pop} />);
    case "renameProfile":
      return sheet(t("profiles-rename"), <NameProfile profile={route.profile} onDone={pop} />);
    case "removeProfile":
      return sheet(
        t("profiles-removeTitle"),
        <RemoveProfile profile={route.profile} onDone={pop} />,
      );

    case "tutorial":
      return boardSheet(
        t("tutorial-title"),
        <Tutorial {...study} from={route.from ?? 0} onDone={clear} />,
      );
    case "puzzles":
      return sheet(t("puzzles-title"), <Puzzles covered={covered} openSheet={openSheet} />);
    case "puzzle":
      return boardSheet(
        t("puzzles-one"),
        <Puzzle {...study} first={route.index} themed={route.themed} />,
      );
    case "practice":
      return boardSheet(t("puzzles-one"), <Practice {...study} theme={route.theme} />);
    case "retry":
      return boardSheet(t("tryAgain"), <Retry {...study} first={route.subject} onDone={pop} />);
    case "unrated": {
      const takeHelp = (): void => {
        pop();
        act(game.id, { type: route.help });
      };
      return sheet(t("unrated-title"), <Unrated state={state} onNo={pop} onYes={takeHelp} />);
    }
    case "progress":
      return sheet(t("progress-title"), <Progress tiling={state.game.board.tiling} />);
  }
}
