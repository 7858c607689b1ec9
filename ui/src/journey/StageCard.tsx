import type { JSX } from "preact";
import { sizeText } from "../board/text";
import { Face } from "../cast/Face";
import { chosenClock } from "../clock-text";
import type { StageSummary } from "../generated/api";
import { playStage } from "../service";
import { Button } from "../widgets/buttons";
import { Drop, MiniBoard } from "../widgets/MiniBoard";
import { useAttempt } from "../widgets/useAttempt";
import { t } from "../words";
import { useMap } from "./map";
import { Star, Stars } from "./Stars";
import { goalText } from "./text";

export function stageTitle(number: number | null): string {
  return number === null ? t("journey-daily") : t("journey-stage", { number });
}

interface Props {
  number: number | null;
  onPlay: () => void;
}

/** What a stage asks for, before it is played. */
export function StageCard({ number, onPlay }: Props): JSX.Element | null {
  const view = useMap(false);
  const { error, attempt } = useAttempt();
  if (!view) return null;

  const stage = view.stages.find((it) => it.number === number) ?? view.daily;
  const play = (headStart: boolean) => () => attempt(playStage(stage.id, headStart).then(onPlay));
  return (
    <div class="stage-card">
      <div class="sheet-body">
        <Opponent stage={stage} />
        <div class="task">
          <MiniBoard board={stage.board} label={sizeText(stage.board)} />
          <div>
            <h3>{t(`journey-missions-${stage.mission}-name`)}</h3>
            <ol class="goal-list" aria-label={t("journey-goals")}>
              {stage.goals.map((goal) => (
                <li key={goal.type}>
                  <Star lit={false} />
                  {goalText(goal)}
                </li>
              ))}
            </ol>
            <p class="label">
              <Drop side={stage.side} />
              {t(`journey-youAre-${stage.side}`)}
            </p>
            {stage.clock && <p class="label">{chosenClock(stage.clock)}</p>}
          </div>
        </div>
        <p>{t(`journey-missions-${stage.mission}-idea`)}</p>
        <p class={error ? "trouble" : "label"} role="alert">
          {error || (stage.offersHeadStart && t("journey-headStartMeans"))}
        </p>
      </div>
      <div class="offers">
        {stage.offersHeadStart && <Button label={t("journey-headStart")} onPress={play(true)} />}
        <Button primary label={t("journey-play")} onPress={play(false)} />
      </div>
    </div>
  );
}

function Opponent({ stage }: { stage: StageSummary }): JSX.Element {
  return (
    <div class="rival">
      <span class="host">
        <Face character={stage.character} />
      </span>
      <span class="about">
        <b>{t(`cast-names-${stage.character}`)}</b>
        <small>{t("level", { level: stage.level })}</small>
        <small>{t(`cast-styles-${stage.character}`)}</small>
      </span>
      <Stars earned={stage.stars} />
      <span class="spoken">{t("journey-stars", { earned: stage.stars, all: 3 })}</span>
    </div>
  );
}
