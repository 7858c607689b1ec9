// The head start and the clock, in New game and for an invitation.

import type { JSX } from "preact";
import type { Setup } from "../generated/api";
import { text } from "../text";
import { Slider } from "../widgets/fields";
import { ClockFields } from "./ClockFields";
import type { SetupForm } from "./setup-form";

const MAX_HEAD_START = 4;

const words = text.extras;

export function headStartText({ headStart, opponent }: Setup, invitation: boolean): string {
  const { first, second } = words.players[invitation ? "invitation" : opponent];
  return headStart === 0
    ? words.none
    : words.pieces(headStart > 0 ? first : second, Math.abs(headStart));
}

export function Extras({
  setup,
  change,
  invitation,
}: SetupForm & { invitation: boolean }): JSX.Element {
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
      <ClockFields setup={setup} change={change} />
    </>
  );
}
