import type { JSX } from "preact";
import type { OpenSheet, StudySubject } from "../route";
import { text } from "../text";
import { IconButton } from "../widgets/buttons";

interface Props {
  subject: StudySubject;
  disabled: boolean;
  openSheet: OpenSheet;
}

export function AnalyseButton({ subject, disabled, openSheet }: Props): JSX.Element {
  return (
    <IconButton
      icon="analyse"
      label={text.study.analyse}
      disabled={disabled}
      onPress={(button) => openSheet({ type: "study", subject, tab: "engine" }, button)}
    />
  );
}
