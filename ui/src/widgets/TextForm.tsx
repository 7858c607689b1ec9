import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { text } from "../text";

interface Props {
  label: string;
  confirm: string;
  hint?: string;
  first: string;
  onType?: (value: string) => void;
  onSubmit: (value: string) => Promise<void>;
}

/** Asks for one line of text. */
export function TextForm({ label, confirm, hint, first, onType, onSubmit }: Props): JSX.Element {
  const [id, input] = [useId(), useRef<HTMLInputElement>(null)];
  const [fault, setFault] = useState("");
  useLayoutEffect(() => {
    input.current?.focus({ preventScroll: true });
    input.current?.select();
  }, []);

  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit(input.current?.value ?? "").catch((refusal: unknown) => {
      const aboutName = refusal === "emptyName" || refusal === "longName";
      setFault(aboutName ? text.nearby.refusals[refusal] : text.notices.failed(refusal));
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
        onInput={(event) => {
          setFault("");
          onType?.(event.currentTarget.value);
        }}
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
