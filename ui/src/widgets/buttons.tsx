import type { JSX } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props {
  icon: IconName;
  label: string;
  disabled?: boolean;
  onPress: (button: HTMLElement) => void;
}

/** Unlike `disabled`, `aria-disabled` lets a button keep the focus when its last press disables it. */
function pressable({ disabled, onPress }: Props): JSX.ButtonHTMLAttributes<HTMLButtonElement> {
  return {
    "aria-disabled": disabled || undefined,
    onClick: (event) => disabled || onPress(event.currentTarget),
  };
}

/** An icon above its label. */
export function Tile(props: Props): JSX.Element {
  return (
    <button type="button" class="tile" {...pressable(props)}>
      <Icon name={props.icon} />
      {props.label}
    </button>
  );
}

export function IconButton(props: Props): JSX.Element {
  return (
    <button type="button" class="icon-button" aria-label={props.label} {...pressable(props)}>
      <Icon name={props.icon} />
    </button>
  );
}
