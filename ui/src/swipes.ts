// A browser moves a slider as soon as a finger lands on it, even if the finger has come to scroll.
// So a slider keeps its value until the finger goes sideways. A tap sets it when it lifts.

const DECIDED_AFTER_PIXELS = 8;
/** A thumb scrolls in an arc, so a slant is not yet sideways. */
const SIDEWAYS = 1.5;

interface Hold {
  slider: HTMLInputElement;
  value: string;
  /** What the browser would have set. */
  withheld?: string;
  /** Where the finger landed, until its direction is known. */
  from: PointerEvent | null;
}

let hold: Hold | null = null;

function onPress(event: PointerEvent): void {
  const { target, pointerType } = event;
  const onSlider = target instanceof HTMLInputElement && target.type === "range";
  hold =
    onSlider && pointerType !== "mouse"
      ? { slider: target, value: target.value, from: event }
      : null;
}

function onMove({ clientX, clientY }: PointerEvent): void {
  if (!hold?.from) return;
  const across = Math.abs(clientX - hold.from.clientX);
  const down = Math.abs(clientY - hold.from.clientY);
  if (Math.max(across, down) < DECIDED_AFTER_PIXELS) return;
  hold = across > SIDEWAYS * down ? null : { ...hold, from: null };
}

function onRelease(): void {
  const tap = hold?.from && hold;
  hold = null;
  if (!tap?.withheld) return;
  tap.slider.value = tap.withheld;
  tap.slider.dispatchEvent(new Event("input", { bubbles: true }));
}

function onTouchEnd(): void {
  hold = null;
}

function onInput(event: Event): void {
  if (event.target !== hold?.slider) return;
  hold.withheld = hold.slider.value;
  hold.slider.value = hold.value;
  event.stopPropagation();
}

export function guardSlidersAgainstSwipes(): void {
  const options = { capture: true, passive: true };
  window.addEventListener("pointerdown", onPress, options);
  window.addEventListener("pointermove", onMove, options);
  window.addEventListener("pointerup", onRelease, options);
  // Scrolling cancels the pointer, but the touch goes on, and so must the hold.
  window.addEventListener("touchend", onTouchEnd, options);
  window.addEventListener("touchcancel", onTouchEnd, options);
  window.addEventListener("input", onInput, options);
}
