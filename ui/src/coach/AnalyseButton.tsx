import type { JSX } from "preact";
import type { OpenSheet, StudySubject } from "../route";
import { IconButton } from "../widgets/buttons";
import { t } from "../words";

interface Props {
  subject: StudySubject;
  disabled: boolean;
  openSheet: OpenSheet;
}

export function AnalyseButton({ subject, disabled, openSheet }: Props): JSX.Element {
  return (
    <IconButton
      icon="analyse"
      label={t("study-analyse")}
      disabled={disabled}
      onPress={(button) => openSheet({ type: "study", subject, tab: "engine" }, button)}
    />
  );
}
