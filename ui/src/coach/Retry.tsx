import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { StudyView, Subject, TaskView } from "../generated/api";
import { t } from "../words";
import { NextButton, StudyBoard, StudyPlaceholder, type StudyProps } from "./StudyBoard";
import { useStudy } from "./useStudy";

function remark({ stage }: StudyView, { chances }: Extract<TaskView, { type: "retry" }>): string {
  if (stage === "open") return t("retry-task");
  if (stage === "judging") return t("retry-judging");
  if (!chances) return t("retry-best");
  return stage === "passed"
    ? t("retry-good", { percent: chances.played })
    : t("retry-weak", chances);
}

/** Another try at a move that a review has faulted. */
export function Retry(props: StudyProps & { first: Subject; onDone: () => void }): JSX.Element {
  const [subject, setSubject] = useState(props.first);
  const { study, error } = useStudy(props.state, subject);
  if (study?.task.type !== "retry") return <StudyPlaceholder error={error} />;
  const index = study.task.next;
  return (
    <StudyBoard
      {...props}
      study={study}
      heading={t("puzzles-youAre", { side: study.side })}
      detail=""
      remark={remark(study, study.task)}
    >
      <NextButton
        study={study}
        label={index === null ? t("retry-back") : t("puzzles-next")}
        onPress={index === null ? props.onDone : () => setSubject({ type: "mistake", index })}
      />
    </StudyBoard>
  );
}
