import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { shortName } from "../names";
import { layouts, send } from "../service";
import { TextForm } from "../widgets/TextForm";
import { useAnswer } from "../widgets/useAnswer";
import { t } from "../words";
import { sameName } from "./names";

interface Props {
  fen: string;
  /** The name of the layout that the board began as. */
  initial: string;
  onDone: () => void;
}

export function SaveLayout({ fen, initial, onDone }: Props): JSX.Element {
  const saved = useAnswer(layouts, []) ?? [];
  const [typed, setTyped] = useState(initial);
  const taken = saved.find(({ name }) => name && sameName(name, typed))?.name;
  return (
    <TextForm
      label={t("editor-name")}
      confirm={taken ? t("editor-replace") : t("editor-save")}
      hint={taken ? t("editor-replaces", { name: shortName(taken) }) : ""}
      initial={initial}
      onType={setTyped}
      onSubmit={(name) => send({ type: "saveLayout", fen, name }).then(onDone)}
    />
  );
}
