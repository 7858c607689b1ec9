import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { layouts, send } from "../service";
import { text } from "../text";
import { TextForm } from "../widgets/TextForm";
import { useAnswer } from "../widgets/useAnswer";
import { sameName } from "./names";

const words = text.library.editor;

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
      label={words.name}
      confirm={taken ? words.replace : words.save}
      hint={taken ? words.replaces(text.nearby.name(taken)) : ""}
      initial={initial}
      onType={setTyped}
      onSubmit={(name) => send({ type: "saveLayout", fen, name }).then(onDone)}
    />
  );
}
