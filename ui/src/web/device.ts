// What a browser can do of the things that a phone does for the app.

import type { PhoneOrder } from "./shell";

const VIBRATION_MS = { move: 8, capture: 25 };

let wakeLock: Promise<WakeLockSentinel | undefined> | undefined;
let isCovered = false;
/** Whether the page itself is taking its entry out of the history. */
let isGoingBack = false;

export function obey(order: PhoneOrder): void {
  if (order.type === "vibrate") vibrate(VIBRATION_MS[order.haptic]);
  if (order.type === "provide") keepScreenOn(order.screenOn);
}

/** Chrome complains of a vibration before the first tap. */
function vibrate(ms: number): void {
  // eslint-disable-next-line tscompat/tscompat -- They are called only where they exist.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(ms);
}

function keepScreenOn(on: boolean): void {
  if (on) {
    // eslint-disable-next-line tscompat/tscompat -- It is called only where it exists.
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    void wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}

/** While a sheet is open the history has an entry for it, so that Back closes the sheet. */
export function followSheets(covered: boolean): void {
  isCovered = covered;
  if (isGoingBack || covered === (history.state === "sheet")) return;
  isGoingBack = !covered;
  if (covered) history.pushState("sheet", "");
  else history.back();
}

export function closeSheetsWithBack(): void {
  addEventListener("popstate", () => {
    // A link to a game is a step forward.
    if (!isGoingBack && !location.hash) dispatchEvent(new Event("back"));
    isGoingBack = false;
    // Another sheet may lie under the one that closes.
    setTimeout(() => followSheets(isCovered));
  });
}
