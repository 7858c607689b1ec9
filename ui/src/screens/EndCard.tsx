import type { JSX } from "preact";
import type { GameView, ResultView } from "../generated/api";
import { nameOf, other, SIDES, you } from "../seats";
import { act } from "../service";
import { text } from "../text";
import { Drop } from "../widgets/MiniBoard";

/** It takes the status line's place, so it never covers the board. */
export function EndCard({ game, result }: { game: GameView; result: ResultView }): JSX.Element {
  const { end } = text;
  const { winner, reason } = result;
  const first = winner ?? "red";
  const winnerLine = winner === you(game) ? end.youWin : end.wins(nameOf(game, first));
  const promoted = game.nextLevel !== null;
  return (
    <section class={`end-card ${winner ?? ""}`}>
      <div class="verdict" role="alert">
        {(winner ? [winner] : SIDES).map((side) => (
          <Drop key={side} side={side} />
        ))}
        <div>
          <h2>{winner ? winnerLine : end.draw}</h2>
          <p>{end.reasons[reason](nameOf(game, other(first)))}</p>
        </div>
        <b class="score">{end.score(game.board.counts[first], game.board.counts[other(first)])}</b>
      </div>
      <div class="offers">
        <button
          type="button"
          class={promoted ? "button" : "button primary"}
          onClick={() => act(game.id, { type: "playAgain" })}
        >
          {end.playAgain}
        </button>
        {promoted && (
          <button
            type="button"
            class="button primary"
            onClick={() => act(game.id, { type: "nextLevel" })}
          >
            {end.nextLevel}
          </button>
        )}
      </div>
    </section>
  );
}
