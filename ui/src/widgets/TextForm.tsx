import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { failureText } from "../storage/text";
import { t } from "../words";

interface Props {
  label: string;
  confirm: string;
  hint?: string;
  initial: string;
  onType?: (value: string) => void;
  onSubmit: (value: string) => Promise<void>;
}

/** Asks for one line of text. */
export function TextForm({ label, confirm, hint, initial, onType, onSubmit }: Props): JSX.Element {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [error, setError] = useState("");
  useLayoutEffect(() => {
    input.current?.focus({ preventScroll: true });
    input.current?.select();
  }, []);

  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit(input.current?.value ?? "").catch((refusal: unknown) => {
      const aboutName = refusal === "emptyName" || refusal === "longName";
      setError(aboutName ? t(`nearby-refusals-${refusal}`) : failureText(refusal));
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
        defaultValue={initial}
        autocomplete="off"
        // Preact would set the lower-case name as a property, where "off" counts as true.
        autoCorrect="off"
        spellcheck={false}
        enterkeyhint="go"
        onInput={(event) => {
          setError("");
          onType?.(event.currentTarget.value);
        }}
      />
      <p class={error ? "trouble" : "label"} role="alert">
        {error || hint}
      </p>
      <button type="submit" class="button primary">
        {confirm}
      </button>
    </form>
  );
}
