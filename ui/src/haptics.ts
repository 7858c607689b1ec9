// A tick when a piece lands, and a thump when it captures.

import type { MoveView } from "./generated/api";
import { phone } from "./service";

let enabled = false;

export function setHaptics(on: boolean): void {
  enabled = on;
}

export function vibrate({ captures }: MoveView, landingMs: number): void {
  const haptic = captures.length > 0 ? "capture" : "move";
  if (enabled) setTimeout(() => phone({ type: "vibrate", haptic }), landingMs);
}
