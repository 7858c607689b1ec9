import type { JSX } from "preact";
import type { BoardView, GameView, Side } from "../generated/api";
import { nameOf, SIDES, you } from "../seats";
import { text } from "../text";
import { Drop } from "../widgets/MiniBoard";
import { Clock } from "./Clock";

interface Props {
  game: GameView;
  /** The position on the screen, so that the counts and the turn keep time with the pieces. */
  shown: BoardView;
}

export function Scoreboard({ game, shown }: Props): JSX.Element {
  const { red, blue } = shown.counts;
  return (
    <section class="scoreboard">
      {SIDES.map((side) => (
        <Player key={side} game={game} side={side} shown={shown} />
      ))}
      <div class="between" data-timed={!!game.clock}>
        {game.clock && <Clock clock={game.clock} side="red" />}
        <div class="tug" aria-hidden="true" style={{ "--red-share": red / (red + blue || 1) }}>
          <div class="rope">
            <div class="red-end" />
          </div>
          <div class="knot" />
        </div>
        {game.clock && <Clock clock={game.clock} side="blue" />}
      </div>
    </section>
  );
}

/** The running score of a nearby game and its rematches, once there is one. */
function wins(game: GameView, side: Side): string | null {
  const { won, lost, drawn } = game.remote?.score ?? { won: 0, lost: 0, drawn: 0 };
  return won + lost + drawn > 0 ? text.nearby.game.wins(side === you(game) ? won : lost) : null;
}

function Player({ game, shown, side }: Props & { side: Side }): JSX.Element {
  const [seat, count] = [game.seats[side], shown.counts[side]];
  const active = !game.result && shown.turn === side;
  const isEngine = seat.type === "computer" && game.cast.engine !== null;
  const thinking = active && seat.type === "computer" && !game.paused;
  const own =
    game.rated === false && seat.type === "human" ? text.coach.unrated.label : text.sides[side];
  const colour = you(game) ? own : active ? text.players.toMove : "";
  return (
    <div class={`player ${side}`} aria-current={active} data-thinking={thinking}>
      <Drop side={side} />
      <div class="who">
        <b class={seat.type === "remote" || isEngine ? "name theirs" : "name"}>
          {seat.type === "remote" ? <bdi>{seat.name}</bdi> : nameOf(game, side)}
        </b>
        <small>
          {seat.type === "computer" && !isEngine
            ? (game.onAuto ? text.autoLevel : text.level)(seat.level)
            : (wins(game, side) ?? colour)}
        </small>
      </div>
      <b key={count} class="count" role="img" aria-label={text.players.pieces(count)}>
        {count}
      </b>
    </div>
  );
}
