import type { JSX } from "preact";
import type { AnalysisSubject, OpenSheet } from "../route";
import { text } from "../text";
import { IconButton } from "../widgets/buttons";

interface Props {
  subject: AnalysisSubject;
  disabled: boolean;
  openSheet: OpenSheet;
}

export function AnalyseButton({ subject, disabled, openSheet }: Props): JSX.Element {
  return (
    <IconButton
      icon="analyse"
      label={text.coach.analysis.open}
      disabled={disabled}
      onPress={(button) => openSheet({ type: "analysis", subject }, button)}
    />
  );
}
