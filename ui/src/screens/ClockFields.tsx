import type { JSX } from "preact";
import { timeControl } from "../clock-text";
import type { TimeControl } from "../generated/api";
import { NumberField, Slider } from "../widgets/fields";
import { t } from "../words";
import type { SetupForm } from "./setup-form";

/** Minutes, and the seconds that a move adds. */
const USUAL = [
  [1, 0],
  [1, 1],
  [2, 1],
  [3, 0],
  [3, 2],
  [5, 0],
  [5, 3],
  [10, 0],
  [10, 5],
  [15, 10],
  [30, 20],
].map(([minutes = 0, increment = 0]): TimeControl => ({ seconds: minutes * 60, increment }));

/** As in the game's `TimeControl`. */
const MOST = { seconds: 3 * 3600, increment: 180 };

/** A slider through the usual clocks, and fields for any other. */
export function ClockFields({ setup: { clock }, change }: SetupForm): JSX.Element {
  const isReached = (it: TimeControl): boolean =>
    !!clock && (clock.seconds - it.seconds || clock.increment - it.increment) >= 0;
  const set = (seconds: number, increment: number): void =>
    change({ clock: { seconds: Math.min(Math.max(seconds, 1), MOST.seconds), increment } });
  const { seconds: total, increment } = clock ?? { seconds: 0, increment: 0 };
  const [minutes, seconds] = [Math.floor(total / 60), total % 60];
  return (
    <>
      <Slider
        label={t("extras-clock")}
        value={clock ? Math.max(USUAL.filter(isReached).length, 1) : 0}
        valueText={clock ? timeControl(clock) : t("extras-none")}
        min={0}
        max={USUAL.length}
        onChange={(place) => change({ clock: USUAL[place - 1] ?? null })}
      />
      {clock && (
        <div class="exact-clock">
          <NumberField
            label={t("extras-minutes")}
            value={minutes}
            max={MOST.seconds / 60}
            onChange={(minutes) => set(minutes * 60 + seconds, increment)}
          />
          <NumberField
            label={t("extras-seconds")}
            value={seconds}
            max={59}
            onChange={(seconds) => set(minutes * 60 + seconds, increment)}
          />
          <NumberField
            label={t("extras-increment")}
            value={increment}
            max={MOST.increment}
            onChange={(increment) => set(total, increment)}
          />
        </div>
      )}
    </>
  );
}
