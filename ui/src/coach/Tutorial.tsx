import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { OpenSheet } from "../screens/sheets";
import { coach } from "../service";
import { text } from "../text";
import { Button, IconButton } from "../widgets/buttons";
import { NoStudy, StudyBoard, type StudyProps, WayOn } from "./StudyBoard";
import { useStudy } from "./useStudy";

const words = text.coach.tutorial;

export function Tutorial(props: StudyProps & { onDone: () => void }): JSX.Element {
  const [index, setIndex] = useState(0);
  const [study, fault] = useStudy(props.state, { type: "lesson", index });
  if (study?.task.type !== "lesson") return <NoStudy fault={fault} />;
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
      <WayOn
        study={study}
        label={number < count ? words.next : words.done}
        onPress={number < count ? () => setIndex(number) : props.onDone}
      />
    </StudyBoard>
  );
}

/** A bar over the first game, which can be played all the same. */
export function TutorialOffer({ openSheet }: { openSheet: OpenSheet }): JSX.Element {
  return (
    <div class="notice welcome">
      <p>{words.offer}</p>
      <Button primary label={words.take} onPress={(by) => openSheet("tutorial", by)} />
      <IconButton
        icon="close"
        label={words.decline}
        onPress={() => coach({ type: "declineTutorial" })}
      />
    </div>
  );
}
