import type { JSX } from "preact";
import type { OpenSheet } from "../screens/sheets";
import { text } from "../text";
import { IconButton } from "../widgets/buttons";
import type { Subject } from "../widgets/sheets";

interface Props {
  subject: Subject;
  disabled: boolean;
  openSheet: OpenSheet;
}

export function AnalyseButton({ subject, disabled, openSheet }: Props): JSX.Element {
  return (
    <IconButton
      icon="analyse"
      label={text.coach.analysis.open}
      disabled={disabled}
      onPress={(by) => openSheet("analysis", by, subject)}
    />
  );
}
