import type { ComponentChildren, JSX } from "preact";
import { nextTap, type Prompt } from "../board/board";
import type { GameView } from "../generated/api";
import { nameOf, other, you } from "../seats";
import { act } from "../service";
import { text } from "../text";
import { Button } from "../widgets/buttons";

function firstMove({ board }: GameView): string {
  return text.status.firstMove(board.turn, board.tiling);
}

function line(game: GameView, prompt: Prompt): string {
  const { status } = text;
  const { turn } = game.board;
  if (game.result) return "";
  if (game.paused) return status.paused;
  const asked = nextTap(prompt);
  if (asked) return asked;
  if (game.hint) return text.coach.hint.line(game.hint);
  if (game.canFinish) return status.stuck(nameOf(game, other(turn)));
  if (game.passed) {
    return game.passed === you(game) ? status.youPass : status.passes(nameOf(game, game.passed));
  }
  if (game.seats[turn].type !== "human") return status.thinking(nameOf(game, turn));
  if (!game.canUndo) return prompt === "target" ? status.pieceSelected : firstMove(game);
  return you(game) ? status.yourTurn : status.turn(nameOf(game, turn));
}

interface Props {
  game: GameView;
  prompt: Prompt;
  /** Said in place of the usual line. */
  news?: string | null;
  /** Buttons that answer the news. */
  children?: ComponentChildren;
}

/** One line under the board on what happens next. */
export function Status({ game, prompt, news, children }: Props): JSX.Element {
  const unusual = !!news || (game.passed !== null && !game.result && !game.canFinish);
  const said = news ?? line(game, prompt);
  const isFirstPrompt = said === firstMove(game);
  const finish = (): unknown => act(game.id, { type: "finish" });
  return (
    <div class={children ? "status asking" : "status"}>
      <div role="status">
        {isFirstPrompt && !game.stage && <p class="goal">{text.status.goal}</p>}
        <p class={unusual ? "unusual" : undefined}>{said}</p>
        {game.engineFault && (
          <p class="countdown">
            {text.study.engine.standsIn(text.study.engine.faults[game.engineFault])}
          </p>
        )}
        {game.countdown !== null && (
          <p class="countdown">{text.status.countdown(game.countdown)}</p>
        )}
      </div>
      {children ||
        (game.canFinish && <Button primary label={text.status.finish} onPress={finish} />)}
    </div>
  );
}
