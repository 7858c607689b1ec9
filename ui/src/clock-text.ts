// Times and time controls in words.

import type { TimeControl } from "./generated/api";
import { locale, t } from "./words";

export function clockTime(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function clockTenths(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 100) / 10;
  return seconds.toLocaleString(locale(), { minimumFractionDigits: 1 });
}

function duration(all: number): string {
  const [minutes, seconds] = [Math.floor(all / 60), all % 60];
  if (minutes && seconds) return t("clock-both", { minutes, seconds });
  return minutes ? t("clock-minutes", { minutes }) : t("clock-seconds", { seconds });
}

export function timeControl({ seconds, increment }: TimeControl): string {
  return t("extras-timeControl", { time: duration(seconds), increment });
}

export function chosenClock(clock: TimeControl): string {
  return t("extras-chosenClock", { clock: timeControl(clock) });
}

export function spokenClock({ seconds, increment }: TimeControl): string {
  return t("extras-clockOf", { time: duration(seconds), increment });
}
