// The two sheets that ask for a line of text.

import type { JSX } from "preact";
import { nearby } from "../service";
import { TextForm } from "../widgets/TextForm";
import { group } from "../words";

export function Rename({ name, onDone }: { name: string; onDone: () => void }): JSX.Element {
  const save = (name: string): Promise<void> => nearby({ type: "rename", name }).then(onDone);
  return <TextForm {...group("nearby-rename")} initial={name} onSubmit={save} />;
}

export function Join({ seed }: { seed: number }): JSX.Element {
  const join = (text: string): Promise<void> => nearby({ type: "join", text, seed });
  return <TextForm {...group("nearby-join")} initial="" onSubmit={join} />;
}
