// The two sheets that ask for a line of text.

import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { nearby } from "../service";
import { text } from "../text";

export function Rename({ name, onDone }: { name: string; onDone: () => void }): JSX.Element {
  const save = (name: string): Promise<void> => nearby({ type: "rename", name }).then(onDone);
  return <TextForm {...text.nearby.rename} first={name} onSubmit={save} />;
}

export function Join({ seed }: { seed: number }): JSX.Element {
  const join = (text: string): Promise<void> => nearby({ type: "join", text, seed });
  return <TextForm {...text.nearby.join} first="" onSubmit={join} />;
}

interface Props {
  label: string;
  confirm: string;
  hint?: string;
  first: string;
  onSubmit: (value: string) => Promise<void>;
}

function TextForm({ label, confirm, hint, first, onSubmit }: Props): JSX.Element {
  const [id, input] = [useId(), useRef<HTMLInputElement>(null)];
  const [fault, setFault] = useState("");
  useLayoutEffect(() => {
    input.current?.focus({ preventScroll: true });
    input.current?.select();
  }, []);

  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit(input.current?.value ?? "").catch((refusal: unknown) => {
      if (refusal !== "emptyName" && refusal !== "longName") throw refusal;
      setFault(text.nearby.refusals[refusal]);
    });
  };
  return (
    <form class="sheet-body text-form" onSubmit={submit}>
      <label for={id} class="label">
        {label}
      </label>
      <input
        id={id}
        ref={input}
        type="text"
        dir="auto"
        defaultValue={first}
        autocomplete="off"
        autocorrect="off"
        spellcheck={false}
        enterkeyhint="go"
        onInput={() => setFault("")}
      />
      <p class={fault ? "trouble" : "label"} role="alert">
        {fault || hint}
      </p>
      <button type="submit" class="button primary">
        {confirm}
      </button>
    </form>
  );
}
