import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { text } from "../text";
import { NextButton, StudyBoard, StudyPlaceholder, type StudyProps } from "./StudyBoard";
import { useStudy } from "./useStudy";

const words = text.coach.tutorial;

export function Tutorial(props: StudyProps & { onDone: () => void }): JSX.Element {
  const [index, setIndex] = useState(0);
  const { study, error } = useStudy(props.state, { type: "lesson", index });
  if (study?.task.type !== "lesson") return <StudyPlaceholder error={error} />;
  const { topic, number, count } = study.task;
  const { title, task, moral } = words.lessons[topic];
  const remark = study.stage === "passed" ? moral : study.stage === "failed" ? words.wrong : task;
  return (
    <StudyBoard
      {...props}
      study={study}
      heading={title}
      detail={words.step(number, count)}
      remark={remark}
    >
      <NextButton
        study={study}
        label={number < count ? words.next : words.done}
        onPress={number < count ? () => setIndex(number) : props.onDone}
      />
    </StudyBoard>
  );
}
