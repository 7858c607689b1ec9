import type { ComponentChildren, JSX } from "preact";
import { nextTap, type Prompt } from "../board/board";
import { hintLine } from "../coach/text";
import type { GameView } from "../generated/api";
import { asSide, nameOf, other, you } from "../seats";
import { act } from "../service";
import { Button } from "../widgets/buttons";
import { t } from "../words";

function firstMove({ board }: GameView): string {
  return t(`status-firstMove-${board.tiling}`, { side: asSide(board.turn) });
}

function line(game: GameView, prompt: Prompt): string {
  const { turn } = game.board;
  if (game.result) return "";
  if (game.paused) return t("status-paused");
  const asked = nextTap(prompt);
  if (asked) return asked;
  if (game.hint) return hintLine(game.hint);
  if (game.canFinish) return t("status-stuck", { name: nameOf(game, other(turn)) });
  if (game.passed) {
    return game.passed === you(game)
      ? t("status-youPass")
      : t("status-passes", { name: nameOf(game, game.passed) });
  }
  if (game.seats[turn]?.type !== "human") return t("status-thinking", { name: nameOf(game, turn) });
  if (!game.canUndo) return prompt === "target" ? t("status-pieceSelected") : firstMove(game);
  return you(game) ? t("status-yourTurn") : t("status-turn", { name: nameOf(game, turn) });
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
        {isFirstPrompt && !game.stage && <p class="goal">{t("status-goal")}</p>}
        <p class={unusual ? "unusual" : undefined}>{said}</p>
        {game.engineFault && (
          <p class="countdown">
            {t("study-engine-standsIn", { fault: t(`study-engine-faults-${game.engineFault}`) })}
          </p>
        )}
        {game.countdown !== null && (
          <p class="countdown">{t("status-countdown", { plies: game.countdown })}</p>
        )}
      </div>
      {children ||
        (game.canFinish && <Button primary label={t("status-finish")} onPress={finish} />)}
    </div>
  );
}
