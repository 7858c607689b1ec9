import type { JSX } from "preact";
import { useId } from "preact/hooks";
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

/** `detail` is a second, smaller line. It describes the button, and is no part of its name. */
export function Button(
  props: Omit<Props, "icon"> & { primary?: boolean; detail?: string; icon?: IconName },
): JSX.Element {
  const id = useId();
  return (
    <button
      type="button"
      class={props.primary ? "button primary" : "button"}
      aria-describedby={props.detail ? id : undefined}
      {...pressable(props)}
    >
      {props.icon && <Icon name={props.icon} />}
      {props.label}
      {props.detail && (
        <small id={id} aria-hidden="true">
          {props.detail}
        </small>
      )}
    </button>
  );
}

export function IconButton(props: Props): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={props.label}
      title={props.label}
      {...pressable(props)}
    >
      <Icon name={props.icon} />
    </button>
  );
}
