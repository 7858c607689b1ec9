import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { adviceFor } from "../board/advice";
import { extentOf } from "../board/geometry";
import { useBoard } from "../board/useBoard";
import { Remark } from "../cast/Remark";
import { TutorialOffer } from "../coach/TutorialOffer";
import type { Update } from "../generated/api";
import { StageGoals } from "../journey/InStage";
import { Reminder } from "../nearby/Reminder";
import { RemoteStatus } from "../nearby/RemoteStatus";
import { PartyScoreboard } from "../party/PartyScoreboard";
import { PartyStatus } from "../party/PartyStatus";
import type { OpenSheet } from "../route";
import { isParty, other, wonHere } from "../seats";
import { NoticeBar } from "../storage/NoticeBar";
import { Drop } from "../widgets/MiniBoard";
import { Spoken } from "../widgets/Spoken";
import { Curtain } from "./Clock";
import { Controls } from "./Controls";
import { EndCard } from "./EndCard";
import { PlayedMoves } from "./PlayedMoves";
import { Edge, Scoreboard } from "./Scoreboard";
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
  const players = { game, shown, winner: result?.winner ?? null };
  const inParty = isParty(game);
  const far = game.cast.faceToFace;
  return (
    <main
      class={inParty ? `game party ${result ? "" : shown.turn}` : "game"}
      aria-hidden={covered}
      data-coordinates={hinted.current === game.id}
      data-tall={extent.y > extent.x}
      data-lit={result ? wonHere(game, result) && "gold" : shown.turn}
      data-facing={!!far}
      style={{ "--aspect": extent.x / extent.y }}
    >
      <div class="heading">
        <h1>
          <Drop side="red" />
          Ataxx
          <Drop side="blue" />
        </h1>
        <NoticeBar notice={notice} />
        <Spoken news={spoken} />
        {nearby && <Reminder view={nearby} game={game} />}
      </div>
      {inParty ? (
        <PartyScoreboard game={game} shown={shown} places={result?.places} />
      ) : far ? (
        <Edge {...players} side={far} place="far" />
      ) : (
        <Scoreboard {...players}>
          <Remark game={game} enabled={options.preferences.lines} />
        </Scoreboard>
      )}
      <div class="board-room" ref={room} data-hidden={!!stopped}>
        {stopped && <Curtain clock={stopped} />}
      </div>
      {far && <Edge {...players} side={other(far)} place="near" />}
      <div class="news" data-over={!!result}>
        {result ? (
          <EndCard game={game} result={result} openSheet={openSheet} offers={props.offers} />
        ) : inParty ? (
          <PartyStatus game={game} turn={shown.turn} prompt={prompt} />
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
        {game.stage && !result && <StageGoals game={game} stage={game.stage} />}
        {update.state.offersTutorial && !game.remote && !result && (
          <TutorialOffer openSheet={openSheet} />
        )}
      </div>
      {!props.controls && <PlayedMoves game={game} openSheet={openSheet} />}
      {props.controls ?? <Controls state={update.state} openSheet={openSheet} />}
    </main>
  );
}
