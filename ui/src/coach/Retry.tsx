import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { StudyView, Subject, TaskView } from "../generated/api";
import { text } from "../text";
import { NextButton, StudyBoard, StudyPlaceholder, type StudyProps } from "./StudyBoard";
import { useStudy } from "./useStudy";

const words = text.coach.retry;

function remark({ stage }: StudyView, { chances }: Extract<TaskView, { type: "retry" }>): string {
  if (stage === "open") return words.task;
  if (stage === "judging") return words.judging;
  if (!chances) return words.best;
  return stage === "passed" ? words.good(chances.played) : words.weak(chances);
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
      heading={text.coach.puzzles.youAre(study.side)}
      detail=""
      remark={remark(study, study.task)}
    >
      <NextButton
        study={study}
        label={index === null ? words.back : text.coach.puzzles.next}
        onPress={index === null ? props.onDone : () => setSubject({ type: "mistake", index })}
      />
    </StudyBoard>
  );
}
