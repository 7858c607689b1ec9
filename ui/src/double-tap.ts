// A tap that changes what lies under the finger must not count twice: the second half of a double
// tap would land on something that nobody aimed at.

const WITHIN_MS = 300;
/** Less than the smallest square, so that a quick tap on the next one still counts. */
const WITHIN_PIXELS = 24;

let press: PointerEvent | null = null;
/** The end of the latest gesture, if it was a tap. */
let latestTap: PointerEvent | null = null;
let firstTap: PointerEvent | null = null;
let ignoring = false;

/** Call it when the latest tap has changed the screen. */
export function ignoreSecondTap(): void {
  firstTap = latestTap;
}

/** For a button that its own tap turns into another. */
export function once(action: () => unknown): () => void {
  return () => {
    ignoreSecondTap();
    action();
  };
}

function near(a: PointerEvent, b: PointerEvent): boolean {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) < WITHIN_PIXELS;
}

function onPress(event: PointerEvent): void {
  press = event;
  if (firstTap && !(near(firstTap, event) && event.timeStamp - firstTap.timeStamp < WITHIN_MS)) {
    firstTap = null;
  }
  ignoring = firstTap !== null;
  if (ignoring) event.stopPropagation();
}

function onRelease(event: PointerEvent): void {
  latestTap = press && near(press, event) ? event : null;
}

function onClick(event: MouseEvent): void {
  // A click from a key or a screen reader has no detail.
  if (!ignoring || event.detail === 0) return;
  event.preventDefault();
  event.stopPropagation();
}

export function guardAgainstDoubleTaps(): void {
  window.addEventListener("pointerdown", onPress, { capture: true });
  window.addEventListener("pointerup", onRelease, { capture: true });
  window.addEventListener("click", onClick, { capture: true });
}
