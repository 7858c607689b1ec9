import type { JSX } from "preact";
import { nextTap, type Prompt } from "../board/board";
import { hintLine } from "../coach/text";
import type { Colour, GameView } from "../generated/api";
import { nameOf, you } from "../seats";
import { act } from "../service";
import { Button } from "../widgets/buttons";
import { Drop } from "../widgets/MiniBoard";
import { t } from "../words";
import { news } from "./text";

interface Props {
  game: GameView;
  /** As the screen shows it. */
  turn: Colour;
  prompt: Prompt;
}

function whoseTurn({ game, turn }: Props): string {
  if (game.paused) return t("status-paused");
  if (turn === you(game)) return t("status-yourTurn");
  const name = nameOf(game, turn);
  return t(game.seats[turn]?.type === "human" ? "status-turn" : "status-thinking", { name });
}

function advice({ game, prompt }: Props): string | null {
  const asked = nextTap(prompt) ?? (game.hint && hintLine(game.hint));
  if (asked || game.canUndo || game.targets.length === 0) return asked;
  return prompt === "target" ? t("status-pieceSelected") : t("status-goal");
}

/** Whose turn it is, large enough for the far side of a table. */
export function PartyStatus(props: Props): JSX.Element {
  const { game, turn } = props;
  const finish = (): unknown => act(game.id, { type: "finish" });
  const said = advice(props);
  const events = game.canFinish ? [t("party-othersStuck")] : news(game);
  return (
    <div class="status party">
      <div role="status">
        {!game.result && (
          <p class={`turn ${turn}`}>
            <Drop side={turn} />
            {whoseTurn(props)}
          </p>
        )}
        {said && <p class="label">{said}</p>}
        {!said && events.length > 0 && <p class="unusual">{events.join(" · ")}</p>}
        {game.countdown !== null && (
          <p class="countdown">{t("party-countdown", { moves: game.countdown })}</p>
        )}
      </div>
      {game.canFinish && <Button primary label={t("status-finish")} onPress={finish} />}
    </div>
  );
}
