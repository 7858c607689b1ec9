import type { JSX } from "preact";
import type { Prompt } from "../board/board";
import type { GameView } from "../generated/api";
import { nameOf, other, you } from "../seats";
import { act } from "../service";
import { text } from "../text";

function line(game: GameView, prompt: Prompt): string {
  const { status } = text;
  const { turn } = game.board;
  if (game.result) return "";
  if (game.paused) return status.paused;
  if (prompt === "confirmation") return status.confirm;
  if (prompt === "jumper") return status.chooseJumper;
  if (game.canFinish) return status.stuck(nameOf(game, other(turn)));
  if (game.passed) {
    return game.passed === you(game) ? status.youPass : status.passes(nameOf(game, game.passed));
  }
  if (game.seats[turn].type === "computer") return status.thinking(nameOf(game, turn));
  if (!game.canUndo) return prompt === "target" ? status.pieceSelected : status.firstMove(turn);
  return you(game) ? status.yourTurn : status.turn(nameOf(game, turn));
}

/** One line under the board on what happens next. */
export function Status({ game, prompt }: { game: GameView; prompt: Prompt }): JSX.Element {
  const unusual = game.passed !== null && !game.result && !game.canFinish;
  return (
    <div class="status">
      <div role="status">
        <p class={unusual ? "unusual" : undefined}>{line(game, prompt)}</p>
        {game.countdown !== null && (
          <p class="countdown">{text.status.countdown(game.countdown)}</p>
        )}
      </div>
      {game.canFinish && (
        <button
          type="button"
          class="button primary"
          onClick={() => act(game.id, { type: "finish" })}
        >
          {text.status.finish}
        </button>
      )}
    </div>
  );
}
