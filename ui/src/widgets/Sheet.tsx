// A dialog that slides over the game. Escape, Back or a tap outside closes it.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../words";
import { IconButton } from "./buttons";

/** What a sheet shows. */
export interface Screen {
  title: string;
  children: ComponentChildren;
  /** Whether it is large enough for a board. */
  roomy?: boolean;
  ignoresOutsideTap?: boolean;
}

interface Props extends Screen {
  /** By which the styles know it. */
  name: string;
  place: "top" | "covered" | "leaving";
  /** The id of what a screen reader should say after the title. */
  describedBy?: string;
  /** Without it, the sheet can't be closed. */
  onClose?: () => void;
  /** It has slid away. */
  onGone?: () => void;
}

export function Sheet(props: Props): JSX.Element {
  const { name, title, place, onClose, onGone, children } = props;
  const dialog = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // A text field may have taken the focus already.
    if (!dialog.current?.contains(document.activeElement)) {
      dialog.current?.focus({ preventScroll: true });
    }
  }, []);

  useLayoutEffect(() => {
    if (place !== "top") return undefined;
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === "Escape") onClose?.();
      if (event.key === "Tab" && dialog.current) keepFocusIn(dialog.current, event);
    };
    // The device plugin sends this for Android's Back, and leaves the app unless it is cancelled.
    const onBack = (event: Event): void => {
      event.preventDefault();
      onClose?.();
    };
    document.addEventListener("keydown", onKey);
    window.addEventListener("back", onBack);
    return () => {
      document.removeEventListener("keydown", onKey);
      window.removeEventListener("back", onBack);
    };
  }, [place, onClose]);

  return (
    <div
      class={`sheet-layer ${place}`}
      aria-hidden={place !== "top"}
      onAnimationEnd={() => place === "leaving" && onGone?.()}
    >
      <div
        class="scrim"
        aria-hidden="true"
        onClick={props.ignoresOutsideTap ? undefined : onClose}
      />
      <div
        ref={dialog}
        class={props.roomy ? "sheet roomy" : "sheet"}
        data-sheet={name}
        role="dialog"
        aria-modal="true"
        aria-label={title}
        aria-describedby={props.describedBy}
        tabIndex={-1}
      >
        <header>
          <h2>{title}</h2>
          {onClose && <IconButton icon="close" label={t("close")} onPress={onClose} />}
        </header>
        {children}
      </div>
    </div>
  );
}

/** Safari 15 has no `inert`, so Tab is wrapped around by hand. */
function keepFocusIn(dialog: HTMLElement, event: KeyboardEvent): void {
  const selector =
    'button:not([tabindex="-1"]), summary, select, textarea, [tabindex="0"], input:not([type="radio"]), input:checked';
  const stops = [...dialog.querySelectorAll<HTMLElement>(selector)];
  if (event.shiftKey) stops.reverse();
  const at = stops.indexOf(document.activeElement as HTMLElement);
  if (at === -1 || at === stops.length - 1) {
    event.preventDefault();
    stops[0]?.focus();
  }
}
