import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { adviceFor } from "../board/advice";
import { extentOf } from "../board/geometry";
import { useBoard } from "../board/useBoard";
import { TutorialOffer } from "../coach/TutorialOffer";
import { askFor } from "../coach/Unrated";
import type { State, Update } from "../generated/api";
import { Reminder } from "../nearby/Reminder";
import { RemoteStatus } from "../nearby/RemoteStatus";
import { inBrowser } from "../platform";
import type { OpenSheet } from "../route";
import { humans } from "../seats";
import { act } from "../service";
import { NoticeBar } from "../storage/NoticeBar";
import { text } from "../text";
import { Tile } from "../widgets/buttons";
import { Drop } from "../widgets/MiniBoard";
import { Spoken } from "../widgets/Spoken";
import { Curtain } from "./Clock";
import { EndCard } from "./EndCard";
import { PlayedMoves } from "./PlayedMoves";
import { Scoreboard } from "./Scoreboard";
import { Status } from "./Status";

interface Props {
  update: Update;
  animated: boolean;
  /** Whether a sheet lies over it. */
  covered: boolean;
  openSheet: OpenSheet;
  /** A guest's page has its own, and its own offers at the end. */
  controls?: JSX.Element;
  offers?: JSX.Element;
}

export function GameScreen(props: Props): JSX.Element {
  const { update, animated, covered, openSheet } = props;
  const { game, nearby, notice, options } = update.state;
  const boardOptions = { animated, confirm: options.preferences.confirmMoves, guide: true };
  const { room, shown, settled, prompt, spoken } = useBoard(
    game,
    update.plies,
    boardOptions,
    adviceFor(game.hint),
  );
  const result = settled ? game.result : null;
  const stopped = game.clock?.pauseLeft ? game.clock : null;
  // A hint names squares. The coordinates then stay for that game, so that the board keeps still.
  const hinted = useRef<string>();
  if (game.hint) hinted.current = game.id;
  const extent = extentOf(game.board);
  return (
    <main
      class="game"
      aria-hidden={covered}
      data-coordinates={hinted.current === game.id}
      data-tall={extent.y > extent.x}
      data-lit={result ? result.winner : shown.turn}
      style={{ "--aspect": extent.x / extent.y }}
    >
      <div class="heading">
        <h1>
          <Drop side="red" />
          {text.title}
          <Drop side="blue" />
        </h1>
        <NoticeBar notice={notice} />
        <Spoken news={spoken} />
        {nearby && <Reminder view={nearby} game={game} />}
      </div>
      <Scoreboard game={game} shown={shown} />
      <div class="board-room" ref={room} data-hidden={!!stopped}>
        {stopped && <Curtain clock={stopped} />}
      </div>
      <div class="news" data-over={!!result}>
        {result ? (
          <EndCard game={game} result={result} openSheet={openSheet} offers={props.offers} />
        ) : game.remote ? (
          <RemoteStatus
            game={game}
            remote={game.remote}
            prompt={prompt}
            hasAccess={nearby?.access === "allowed"}
          />
        ) : (
          <Status game={game} prompt={prompt} />
        )}
        {update.state.offersTutorial && !game.remote && !result && (
          <TutorialOffer openSheet={openSheet} />
        )}
      </div>
      {!props.controls && <PlayedMoves game={game} openSheet={openSheet} />}
      {props.controls ?? <Controls state={update.state} openSheet={openSheet} />}
    </main>
  );
}

function Controls({ state, openSheet }: { state: State; openSheet: OpenSheet }): JSX.Element {
  const { game, nearby } = state;
  const { controls } = text;
  return (
    <nav class="controls" aria-label={controls.label}>
      <Tile
        icon="newGame"
        label={controls.newGame}
        onPress={(button) => openSheet({ type: "newGame" }, button)}
      />
      <Tile
        icon="nearby"
        label={controls.nearby}
        badge={nearby?.friendHere && !game.remote ? text.nearby.friendHere : undefined}
        onPress={(button) => openSheet({ type: inBrowser ? "needsTheApp" : "nearby" }, button)}
      />
      {humans(game).length > 0 ? (
        <Tile
          icon="undo"
          label={game.remote ? text.nearby.game.takeBack : controls.undo}
          disabled={!(game.remote?.canAskTakeback ?? game.canUndo)}
          onPress={(button) => askFor("undo", state, openSheet, button)}
        />
      ) : (
        <Tile
          icon={game.paused ? "play" : "pause"}
          label={game.paused ? controls.resume : controls.pause}
          disabled={game.result !== null}
          onPress={() => act(game.id, { type: "setPaused", paused: !game.paused })}
        />
      )}
      <Tile
        icon="hint"
        label={text.coach.hint.label}
        disabled={!!game.remote || game.targets.length === 0}
        onPress={(button) => askFor("hint", state, openSheet, button)}
      />
      <Tile
        icon="menu"
        label={controls.menu}
        onPress={(button) => openSheet({ type: "menu" }, button)}
      />
    </nav>
  );
}
