// What the game screen shows of a stage: its goals during play, and its stars at the end.

import type { ComponentChildren, JSX } from "preact";
import type { GameView, GoalView, StageView } from "../generated/api";
import type { OpenSheet } from "../route";
import { act, playStage } from "../service";
import { Button } from "../widgets/buttons";
import { t } from "../words";
import { Star, Stars } from "./Stars";
import { goalText } from "./text";

interface Props {
  game: GameView;
  stage: StageView;
}

function TryAgain({ game, primary }: { game: GameView; primary: boolean }): JSX.Element {
  const retry = (): unknown => act(game.id, { type: "rematch" });
  return <Button primary={primary} label={t("journey-tryAgain")} onPress={retry} />;
}

function goalNow({ goal, star }: GoalView, moves: number): string {
  const isCounting = goal.type === "winWithin" && star === "open" && moves > 0;
  return isCounting ? t("journey-movesLeft", { moves: goal.count - moves }) : goalText(goal);
}

export function StageGoals({ game, stage }: Props): JSX.Element {
  const [first] = stage.goals;
  const isLost = first.star === "missed";
  return (
    <div class="stage-goals">
      <ol aria-label={t("journey-goals")} aria-live={isLost ? "polite" : undefined}>
        {(isLost ? [first] : stage.goals).map((it) => (
          <li key={it.goal.type} data-star={it.star}>
            <Star lit={false} />
            {goalNow(it, stage.moves)}
            {it.star !== "open" && <span class="spoken">{t(`journey-starStates-${it.star}`)}</span>}
          </li>
        ))}
      </ol>
      {isLost && <TryAgain game={game} primary />}
    </div>
  );
}

/** A stage can be passed without a win, and won without being passed. */
export function stageVerdict({ goals }: StageView): {
  won: boolean;
  emblem: ComponentChildren;
  headline: string;
  detail: string;
} {
  const earned = goals.filter(({ star }) => star === "earned").length;
  const missed = goals.find(({ star }) => star !== "earned")?.goal;
  return {
    won: earned > 0,
    emblem: (
      <>
        <Stars earned={earned} />
        <span class="spoken">{t("journey-stars", { earned, all: goals.length })}</span>
      </>
    ),
    headline: earned > 0 ? t("journey-passed") : t("journey-notPassed"),
    detail: missed
      ? t(earned > 0 ? "journey-forAnother" : "journey-toPass", { goal: goalText(missed) })
      : t("journey-allStars"),
  };
}

export function StageOffers(props: Props & { openSheet: OpenSheet }): JSX.Element {
  const { game, stage, openSheet } = props;
  const { id, number, next, offersHeadStart } = stage;
  const hasPassed = stage.goals[0].star === "earned";
  return (
    <>
      <Button
        label={t("journey-title")}
        primary={hasPassed && !next}
        onPress={(button) => openSheet({ type: "journey" }, button)}
      />
      <TryAgain game={game} primary={!hasPassed && !offersHeadStart} />
      {offersHeadStart && (
        <Button primary label={t("journey-headStart")} onPress={() => playStage(id, true)} />
      )}
      {next && number && (
        <Button
          primary
          label={t("journey-next")}
          onPress={(button) => openSheet({ type: "stage", number: number + 1 }, button)}
        />
      )}
    </>
  );
}
