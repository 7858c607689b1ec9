import type { JSX } from "preact";
import type { Colour } from "../generated/api";
import { COLOURS } from "../seats";
import { Drop } from "../widgets/MiniBoard";
import { t } from "../words";
import type { SetupForm } from "./setup-form";

const LONGEST_NAME = 40;

/** That of the person who plays this colour. */
export function NameField({ setup, change, colour }: SetupForm & { colour: Colour }): JSX.Element {
  const nameOf = (it: Colour): string => setup.names[COLOURS.indexOf(it)] ?? "";
  const type = ({ currentTarget }: JSX.TargetedEvent<HTMLInputElement>): void =>
    change({ names: COLOURS.map((it) => (it === colour ? currentTarget.value : nameOf(it))) });
  return (
    <label class="field name-field">
      <Drop side={colour} />
      <input
        type="text"
        dir="auto"
        aria-label={t(`newGame-names-${colour}`)}
        placeholder={t(`newGame-names-${colour}`)}
        value={nameOf(colour)}
        maxLength={LONGEST_NAME}
        autocomplete="off"
        autoCorrect="off"
        spellcheck={false}
        onInput={type}
      />
    </label>
  );
}
