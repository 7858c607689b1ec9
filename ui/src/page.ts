// What makes a page behave like an app, whichever screens it holds.

import { create } from "./board/grid";
import { guardAgainstDoubleTaps } from "./double-tap";
import { keepFocusOnThePage } from "./focus";
import { watchTextSize } from "./large-text";
import { restSound, wakeSound } from "./sound";
import { guardSlidersAgainstSwipes } from "./swipes";

/** Gives the element to render into. */
export function preparePage(): HTMLElement {
  const root = document.documentElement;
  const app = create("app", document.body);
  const { vendor, platform } = navigator;
  root.toggleAttribute(
    "data-webkitgtk",
    vendor.startsWith("Apple") && platform.startsWith("Linux"),
  );

  for (const [type, input] of [
    ["keydown", "keyboard"],
    ["pointerdown", "pointer"],
  ] as const) {
    window.addEventListener(type, () => root.setAttribute("data-input", input), { capture: true });
  }
  for (const type of ["pointerdown", "pointerup", "keydown"]) {
    window.addEventListener(type, wakeSound, { capture: true });
  }
  guardAgainstDoubleTaps();
  guardSlidersAgainstSwipes();
  keepFocusOnThePage();
  watchTextSize();
  document.addEventListener("visibilitychange", restSound);
  window.addEventListener("contextmenu", (event) => {
    if (!isText(event.target)) event.preventDefault();
  });
  // iOS ignores `touch-action` for some pinches.
  window.addEventListener("gesturestart", (event) => event.preventDefault());

  return app;
}

/** Only text has a use for a long press or a right click: Copy and Paste. */
function isText(target: EventTarget | null): boolean {
  if (target instanceof HTMLInputElement) return target.type === "text";
  return (
    target instanceof HTMLTextAreaElement ||
    (target instanceof Element &&
      getComputedStyle(target).getPropertyValue("-webkit-user-select") === "text")
  );
}
