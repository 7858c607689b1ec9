import type { JSX } from "preact";
import type { Chances, StudyView } from "../generated/api";
import { text } from "../text";
import { NextButton, StudyBoard, StudyPlaceholder, type StudyProps } from "./StudyBoard";
import { useStudy } from "./useStudy";

const words = text.coach.retry;

function remark({ stage, side }: StudyView, chances: Chances | null): string {
  if (stage === "open") return words.task(side);
  if (stage === "judging") return words.judging;
  if (!chances) return words.best;
  return stage === "passed" ? words.good(chances.played) : words.weak(chances);
}

/** Another try at a move that a review has marked. */
export function Retry(
  props: StudyProps & { game: string; plies: number; onDone: () => void },
): JSX.Element {
  const { study, error } = useStudy(props.state, {
    type: "retry",
    game: props.game,
    plies: props.plies,
  });
  if (study?.task.type !== "retry") return <StudyPlaceholder error={error} />;
  return (
    <StudyBoard
      {...props}
      study={study}
      heading={text.coach.analysis.turn(study.side)}
      detail=""
      remark={remark(study, study.task.chances)}
    >
      <NextButton study={study} label={words.back} onPress={props.onDone} />
    </StudyBoard>
  );
}
