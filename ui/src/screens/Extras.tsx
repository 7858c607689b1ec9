// The head start and the clock, in New game and for an invitation.

import type { JSX } from "preact";
import type { Setup } from "../generated/api";
import { Slider } from "../widgets/fields";
import { t } from "../words";
import { ClockFields } from "./ClockFields";
import type { SetupForm } from "./setup-form";

const MAX_HEAD_START = 4;

export function headStartText({ headStart, opponent }: Setup, invitation: boolean): string {
  if (headStart === 0) return t("extras-none");
  const pieces = Math.abs(headStart);
  if (!invitation && (opponent === "friend" || opponent === "watch")) {
    return t("extras-pieces", { player: t(headStart > 0 ? "sides-red" : "sides-blue"), pieces });
  }
  const theirs = invitation ? "friend" : opponent === "engine" ? "engine" : "computer";
  return t("extras-pieces", { player: t(`extras-${headStart > 0 ? "you" : theirs}`), pieces });
}

export function Extras({
  setup,
  change,
  invitation,
}: SetupForm & { invitation: boolean }): JSX.Element {
  return (
    <>
      <Slider
        label={t("extras-headStart")}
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
