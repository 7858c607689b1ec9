import type { JSX } from "preact";
import type { Action, GameView, Reason, ResultView } from "../generated/api";
import { nameOf, other, SIDES, you } from "../seats";
import { act } from "../service";
import { text } from "../text";
import { Button } from "../widgets/buttons";
import { Drop } from "../widgets/MiniBoard";
import type { OpenSheet } from "./sheets";

const { end } = text;
/** After these the pieces say nothing of the result. */
const CUT_SHORT: Reason[] = ["resigned", "outOfTime", "drawAgreed", "abandoned"];

function headline(game: GameView, { winner, reason }: ResultView): string {
  if (!winner) return reason === "abandoned" ? end.noResult : end.draw;
  return winner === you(game) ? end.youWin : end.wins(nameOf(game, winner));
}

/** The last is the likeliest. */
function offers(game: GameView): [string, Action][] {
  if (game.remote) {
    return [
      [text.nearby.game.leave, { type: "leave" }],
      [text.menu.rematch, { type: "rematch" }],
    ];
  }
  const again: [string, Action] = [end.playAgain, { type: "playAgain" }];
  if (game.easierLevel !== null) return [again, [end.easierLevel, { type: "easierLevel" }]];
  return game.nextLevel === null ? [again] : [again, [end.nextLevel, { type: "nextLevel" }]];
}

interface Props {
  game: GameView;
  result: ResultView;
  openSheet: OpenSheet;
}

/** It takes the status line's place, so it never covers the board. */
export function EndCard({ game, result, openSheet }: Props): JSX.Element {
  const { winner, reason } = result;
  const first = winner ?? "red";
  const stop = game.remote?.stop;
  return (
    <section class={`end-card ${winner ?? ""}`}>
      <div class="verdict" role="alert">
        {(winner ? [winner] : SIDES).map((side) => (
          <Drop key={side} side={side} />
        ))}
        <div>
          <h2>{headline(game, result)}</h2>
          <p>{stop ? text.nearby.stops[stop] : end.reasons[reason](nameOf(game, other(first)))}</p>
        </div>
        {!CUT_SHORT.includes(reason) && (
          <b class="score">
            {end.score(game.board.counts[first], game.board.counts[other(first)])}
          </b>
        )}
      </div>
      <div class="offers">
        {game.board.lastMove && (
          <Button
            label={text.coach.review.title}
            onPress={(by) => openSheet("review", by, { game: game.id })}
          />
        )}
        {offers(game).map(([label, action], index, all) => (
          <Button
            key={label}
            label={label}
            primary={index === all.length - 1}
            onPress={() => act(game.id, action)}
          />
        ))}
      </div>
    </section>
  );
}
