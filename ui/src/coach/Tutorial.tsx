import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Topic } from "../generated/api";
import { Button } from "../widgets/buttons";
import { t } from "../words";
import { NextButton, StudyBoard, StudyPlaceholder, type StudyProps } from "./StudyBoard";
import { useStudy } from "./useStudy";

/** The lessons before it teach the rules, and the others strategy. */
export const FIRST_STRATEGY = 6;

export function Tutorial(props: StudyProps & { from: number; onDone: () => void }): JSX.Element {
  const [index, setIndex] = useState(props.from);
  const { study, error } = useStudy(props.state, { type: "lesson", index });
  if (study?.task.type !== "lesson") return <StudyPlaceholder error={error} />;
  const { topic, number, count } = study.task;
  const [title, moral] = titleAndMoral(topic);
  const remark =
    study.stage === "passed"
      ? moral
      : study.stage === "failed"
        ? t("tutorial-wrong")
        : t(`tutorial-lessons-${topic}-task`);
  const isAtHalf = number === FIRST_STRATEGY && study.stage === "passed";
  return (
    <StudyBoard
      {...props}
      study={study}
      heading={title}
      detail={t("tutorial-step", { number, all: count })}
      remark={remark}
    >
      {isAtHalf && <Button label={t("tutorial-done")} onPress={props.onDone} />}
      <NextButton
        study={study}
        label={
          isAtHalf
            ? t("tutorial-strategy")
            : number < count
              ? t("tutorial-next")
              : t("tutorial-done")
        }
        onPress={number < count ? () => setIndex(number) : props.onDone}
      />
    </StudyBoard>
  );
}

/** A lesson on strategy has those of its theme. */
function titleAndMoral(topic: Topic): [string, string] {
  switch (topic) {
    case "clone":
    case "jump":
    case "capture":
    case "hole":
    case "barriers":
    case "end":
      return [t(`tutorial-lessons-${topic}-title`), t(`tutorial-lessons-${topic}-moral`)];
    default:
      return [t(`themes-${topic}-name`), t(`themes-${topic}-moral`)];
  }
}
