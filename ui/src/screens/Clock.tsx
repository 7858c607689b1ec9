import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { clockTenths, clockTime } from "../clock-text";
import type { ClockView, Side } from "../generated/api";
import { t } from "../words";

/** Below this a clock shows tenths of a second. */
const SHORT_MS = 10_000;

/** Counts down from the moment at which `source` arrived, and redraws only when a digit changes. */
function useCountdown(source: ClockView, from: number, runs: boolean): number {
  const received = useMemo(() => performance.now(), [source]);
  const [, redraw] = useState(0);
  const left = Math.max(0, from - (runs ? performance.now() - received : 0));
  useLayoutEffect(() => {
    if (!runs || left === 0) return undefined;
    const timer = setTimeout(
      () => redraw(performance.now()),
      (left % (left > SHORT_MS ? 1000 : 100)) + 1,
    );
    return () => clearTimeout(timer);
  });
  return left;
}

export function Clock({ clock, side }: { clock: ClockView; side: Side }): JSX.Element {
  const runs = clock.running === side;
  const left = useCountdown(clock, clock.left[side], runs);
  const short = left <= SHORT_MS;
  return (
    <b
      class={`clock ${side}`}
      role="timer"
      aria-label={t("clock-label", { side })}
      data-runs={runs}
      data-short={short}
    >
      {short ? clockTenths(left) : clockTime(left)}
    </b>
  );
}

/** Stands in for the board while a broken link stops the clocks. */
export function Curtain({ clock }: { clock: ClockView }): JSX.Element {
  const left = useCountdown(clock, clock.pauseLeft ?? 0, true);
  return <p class="curtain">{t("clock-hidden", { time: clockTime(left) })}</p>;
}
