// The head start and the clock, in New game and for an invitation.

import type { JSX } from "preact";
import type { Setup, TimeControl } from "../generated/api";
import { text } from "../text";
import { Slider } from "../widgets/fields";
import type { SetupForm } from "./setup-form";

const MAX_HEAD_START = 4;
const CLOCKS: (TimeControl | null)[] = [
  null,
  { seconds: 60, increment: 1 },
  { seconds: 120, increment: 1 },
  { seconds: 180, increment: 2 },
  { seconds: 300, increment: 3 },
  { seconds: 600, increment: 5 },
  { seconds: 900, increment: 10 },
  { seconds: 1800, increment: 20 },
];

const words = text.extras;

export function headStartText({ headStart, opponent }: Setup, invitation: boolean): string {
  const { first, second } = words.players[invitation ? "invitation" : opponent];
  return headStart === 0
    ? words.none
    : words.pieces(headStart > 0 ? first : second, Math.abs(headStart));
}

/** Those that are on. Their sliders are often scrolled out of sight. */
export function extrasText(setup: Setup, invitation: boolean): string {
  const clock = setup.clock && `${words.clock} ${words.timeControl(setup.clock)}`;
  return [clock, setup.headStart && headStartText(setup, invitation)].filter(Boolean).join(" · ");
}

export function Extras({
  setup,
  change,
  invitation,
}: SetupForm & { invitation: boolean }): JSX.Element {
  const { clock } = setup;
  const place = CLOCKS.filter((known) => known && clock && known.seconds <= clock.seconds).length;
  return (
    <>
      <Slider
        label={words.headStart}
        value={setup.headStart}
        valueText={headStartText(setup, invitation)}
        min={-MAX_HEAD_START}
        max={MAX_HEAD_START}
        origin={0}
        onChange={(headStart) => change({ headStart })}
      />
      <Slider
        label={words.clock}
        value={place}
        valueText={clock ? words.timeControl(clock) : words.none}
        min={0}
        max={CLOCKS.length - 1}
        onChange={(index) => change({ clock: CLOCKS[index] ?? null })}
      />
    </>
  );
}
