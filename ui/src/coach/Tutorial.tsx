import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { text } from "../text";
import { Button } from "../widgets/buttons";
import { NextButton, StudyBoard, StudyPlaceholder, type StudyProps } from "./StudyBoard";
import { useStudy } from "./useStudy";

const words = text.coach.tutorial;
/** The lessons before it teach the rules, and the others strategy. */
export const FIRST_STRATEGY = 6;

export function Tutorial(props: StudyProps & { from: number; onDone: () => void }): JSX.Element {
  const [index, setIndex] = useState(props.from);
  const { study, error } = useStudy(props.state, { type: "lesson", index });
  if (study?.task.type !== "lesson") return <StudyPlaceholder error={error} />;
  const { topic, number, count } = study.task;
  const { title, task, moral } = words.lessons[topic];
  const remark = study.stage === "passed" ? moral : study.stage === "failed" ? words.wrong : task;
  const isAtHalf = number === FIRST_STRATEGY && study.stage === "passed";
  return (
    <StudyBoard
      {...props}
      study={study}
      heading={title}
      detail={words.step(number, count)}
      remark={remark}
    >
      {isAtHalf && <Button label={words.done} onPress={props.onDone} />}
      <NextButton
        study={study}
        label={isAtHalf ? words.strategy : number < count ? words.next : words.done}
        onPress={number < count ? () => setIndex(number) : props.onDone}
      />
    </StudyBoard>
  );
}
