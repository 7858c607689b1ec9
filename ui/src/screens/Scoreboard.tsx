import type { ComponentChildren, JSX } from "preact";
import { Face } from "../cast/Face";
import { useMood } from "../cast/mood";
import type { BoardView, GameView, Side } from "../generated/api";
import { nameOf, runningScore, SIDES, you } from "../seats";
import { Fitted } from "../widgets/Fitted";
import { Icon } from "../widgets/Icon";
import { Drop } from "../widgets/MiniBoard";
import { t } from "../words";
import { Clock } from "./Clock";

interface Props {
  game: GameView;
  /** The position on the screen, so that the counts and the turn keep time with the pieces. */
  shown: BoardView;
  /** Once the end is on the screen. */
  winner: Side | null;
}

/** Both players above the board. `children` lie over the bar under them. */
export function Scoreboard(props: Props & { children: ComponentChildren }): JSX.Element {
  const { game, shown } = props;
  const { red, blue } = shown.counts;
  return (
    <section class="scoreboard">
      {SIDES.map((side) => (
        <Player key={side} {...props} side={side} />
      ))}
      <div class="between" data-timed={!!game.clock}>
        {game.clock && <Clock clock={game.clock} side="red" />}
        <div class="shares" aria-hidden="true" style={{ "--red-share": red / (red + blue || 1) }} />
        {game.clock && <Clock clock={game.clock} side="blue" />}
        {props.children}
      </div>
    </section>
  );
}

/** One of two who sit face to face. The far one's is upside down. */
export function Edge(props: Props & { side: Side; place: "near" | "far" }): JSX.Element {
  const { game, side, place } = props;
  return (
    <section class={`scoreboard edge ${place}`}>
      <Player {...props} />
      {game.clock && <Clock clock={game.clock} side={side} />}
    </section>
  );
}

function isBuiltIn(game: GameView, side: Side): boolean {
  return game.seats[side].type === "computer" && game.cast.engine === null;
}

/** The small line under a name. */
function detail(game: GameView, side: Side, active: boolean): string {
  const seat = game.seats[side];
  if (seat.type === "computer" && isBuiltIn(game, side)) {
    return t(game.onAuto ? "autoLevel" : "level", { level: seat.level });
  }
  const score = runningScore(game);
  if (score) return t("players-wins", { games: score[side] });
  if (!you(game)) return active ? t("players-toMove") : "";
  return game.rated === false && seat.type === "human" ? t("unrated-label") : t(`sides-${side}`);
}

function Player({ game, shown, side, winner }: Props & { side: Side }): JSX.Element {
  const [seat, count] = [game.seats[side], shown.counts[side]];
  const active = !game.result && shown.turn === side;
  const thinking = active && seat.type === "computer" && !game.paused;
  const isChosen = seat.type === "human" ? !!game.cast.names[side] : !isBuiltIn(game, side);
  return (
    <div class={`player ${side}`} aria-current={active} data-thinking={thinking}>
      <span class="token">
        {isBuiltIn(game, side) && you(game) && <OpponentFace game={game} shown={shown} />}
        <Drop side={side} />
        {winner === side && <Icon name="trophy" />}
      </span>
      <div class="who">
        <b class={isChosen ? "name theirs" : "name"}>
          <Fitted text={seat.type === "remote" ? seat.name : nameOf(game, side)} />
        </b>
        <small>
          <Fitted text={detail(game, side, active)} />
        </small>
      </div>
      <b key={count} class="count" role="img" aria-label={t("players-pieces", { n: count })}>
        {count}
      </b>
    </div>
  );
}

function OpponentFace({ game, shown }: Pick<Props, "game" | "shown">): JSX.Element {
  return <Face character={game.cast.character} mood={useMood(game, shown)} />;
}
