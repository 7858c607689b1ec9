import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { Icon, type IconName } from "./Icon";

interface Props {
  icon?: IconName;
  label: string;
  /** It describes the row, and is no part of its name. */
  detail: string;
  class?: string;
  /** A picture in place of the icon. */
  children?: ComponentChildren;
  onPress: (button: HTMLElement) => void;
}

/** A row that opens another sheet. */
export function Link(props: Props): JSX.Element {
  const id = useId();
  return (
    <button
      type="button"
      class={`entry link ${props.class ?? ""}`}
      aria-describedby={id}
      onClick={(event) => props.onPress(event.currentTarget)}
    >
      {props.icon ? <Icon name={props.icon} /> : props.children}
      <span class="about">
        <b>{props.label}</b>
        <small id={id} aria-hidden="true">
          {props.detail}
        </small>
      </span>
      <Icon name="forward" />
    </button>
  );
}
