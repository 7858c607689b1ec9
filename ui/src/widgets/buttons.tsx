import type { JSX } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props {
  icon: IconName;
  label: string;
  disabled?: boolean;
  onPress: (button: HTMLElement) => void;
}

/** Unlike `disabled`, `aria-disabled` lets a button keep the focus when its last press disables it. */
function pressable({
  disabled,
  onPress,
}: Omit<Props, "icon">): JSX.ButtonHTMLAttributes<HTMLButtonElement> {
  return {
    "aria-disabled": disabled || undefined,
    onClick: (event) => disabled || onPress(event.currentTarget),
  };
}

/** An icon above its label. `badge` says what a dot on it means. */
export function Tile(props: Props & { badge?: string | undefined }): JSX.Element {
  return (
    <button type="button" class="tile" title={props.badge} {...pressable(props)}>
      {props.badge && <span class="badge" />}
      <Icon name={props.icon} />
      {props.label}
    </button>
  );
}

export function Button(props: Omit<Props, "icon"> & { primary?: boolean }): JSX.Element {
  return (
    <button type="button" class={props.primary ? "button primary" : "button"} {...pressable(props)}>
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
