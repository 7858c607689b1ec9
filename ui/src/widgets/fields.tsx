// Form fields. Each is a native input under its own look, so keys and screen readers just work.

import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "../words";
import { IconButton } from "./buttons";

interface Field<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

interface Range {
  min: number;
  max: number;
}

/** One of a few, side by side. */
export function Choice<T extends string>(
  props: Field<T> & { options: Record<T, ComponentChildren>; class?: string },
): JSX.Element {
  const id = useId();
  return (
    <div class={props.class ?? "field choice"} role="radiogroup" aria-labelledby={id}>
      <span id={id} class="label">
        {props.label}
      </span>
      <div class="options">
        {(Object.keys(props.options) as T[]).map((option) => (
          <label key={option}>
            <input
              class="cover"
              type="radio"
              name={id}
              checked={option === props.value}
              onChange={() => props.onChange(option)}
            />
            <span class="face">{props.options[option]}</span>
          </label>
        ))}
      </div>
    </div>
  );
}

export function Switch({ label, value, onChange }: Field<boolean>): JSX.Element {
  return (
    <label class="field switch">
      {label}
      <input
        class="cover"
        type="checkbox"
        role="switch"
        checked={value}
        aria-checked={value}
        onChange={() => onChange(!value)}
      />
      <span class="face" />
    </label>
  );
}

export function Slider(
  props: Field<number> &
    Range & { valueText: string; origin?: number; children?: ComponentChildren },
): JSX.Element {
  const { label, value, min, max, valueText } = props;
  const id = useId();
  // The track is filled from the origin to the value.
  const ends = [props.origin ?? min, value].map((end) => (end - min) / (max - min));
  return (
    <div class="field slider">
      <div class="label">
        <label for={id}>{label}</label>
        <b aria-hidden="true">{valueText}</b>
      </div>
      <input
        id={id}
        type="range"
        min={min}
        max={max}
        value={value}
        aria-valuetext={valueText}
        style={{ "--from": Math.min(...ends), "--to": Math.max(...ends) }}
        onInput={(event) => props.onChange(event.currentTarget.valueAsNumber)}
      />
      {props.children}
    </div>
  );
}

export function Stepper({ label, value, min, max, onChange }: Field<number> & Range): JSX.Element {
  return (
    <div class="stepper">
      <IconButton
        icon="minus"
        label={t("newGame-less", { what: label })}
        disabled={value <= min}
        onPress={() => onChange(value - 1)}
      />
      <div aria-live="polite" aria-atomic="true">
        <span class="label">{label}</span> <b>{value}</b>
      </div>
      <IconButton
        icon="plus"
        label={t("newGame-more", { what: label })}
        disabled={value >= max}
        onPress={() => onChange(value + 1)}
      />
    </div>
  );
}

/** A whole number from 0 up. What is typed stays as it is until the field is left. */
export function NumberField(props: Field<number> & Pick<Range, "max">): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  const type = ({ currentTarget }: JSX.TargetedEvent<HTMLInputElement>): void => {
    const digits = currentTarget.value.replace(/\D/g, "");
    currentTarget.value = digits;
    setTyped(digits);
    if (digits) props.onChange(Math.min(Number(digits), props.max));
  };
  return (
    <label class="number-field label">
      {props.label}
      <input
        type="text"
        inputMode="numeric"
        value={typed ?? props.value}
        onFocus={(event) => event.currentTarget.select()}
        onInput={type}
        onBlur={() => setTyped(null)}
      />
    </label>
  );
}
