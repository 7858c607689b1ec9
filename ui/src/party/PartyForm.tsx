// New game's first page for three and four: who has each seat, and the board.

import type { JSX } from "preact";
import { hexagonOf } from "../board/squares";
import { sizeText } from "../board/text";
import type { Colour, PartySetup } from "../generated/api";
import { NameField } from "../screens/NameField";
import type { SetupForm } from "../screens/setup-form";
import { COLOURS } from "../seats";
import { preview } from "../service";
import { Choice, Stepper } from "../widgets/fields";
import { Drop, MiniBoard } from "../widgets/MiniBoard";
import { useAnswer } from "../widgets/useAnswer";
import { t } from "../words";
import { STRENGTHS, strengthOf, strengthText } from "./text";

const PATTERNS = [0, 1, 2];

function changing({ setup, change }: SetupForm): (party: Partial<PartySetup>) => void {
  return (party) => change({ party: { ...setup.party, ...party } });
}

export function PartySeats(form: SetupForm): JSX.Element {
  const { players, side, width } = form.setup.party;
  const change = changing(form);
  const label = t("newGame-side");
  return (
    <div class="party-seats">
      <div class="party-size">
        <Choice
          label={t("newParty-howMany")}
          options={{ 3: t("newParty-players", { n: 3 }), 4: t("newParty-players", { n: 4 }) }}
          value={String(players)}
          onChange={(count) => change({ players: Number(count) })}
        />
        {players === 3 ? (
          <Stepper
            label={label}
            value={side}
            min={4}
            max={5}
            onChange={(side) => change({ side })}
          />
        ) : (
          <Stepper
            label={label}
            value={width}
            min={6}
            max={10}
            onChange={(width) => change({ width })}
          />
        )}
      </div>
      {COLOURS.slice(0, players).map((colour) => (
        <SeatRow key={colour} {...form} colour={colour} />
      ))}
    </div>
  );
}

function SeatRow(props: SetupForm & { colour: Colour }): JSX.Element {
  const { setup, colour } = props;
  const seat = COLOURS.indexOf(colour);
  const level = setup.party.levels[seat] ?? null;
  const choose = (event: JSX.TargetedEvent<HTMLSelectElement>): void => {
    const levels: PartySetup["levels"] = [...setup.party.levels];
    levels[seat] = Number(event.currentTarget.value) || null;
    changing(props)({ levels });
  };
  return (
    <div class="party-seat">
      {level === null ? (
        <NameField {...props} />
      ) : (
        <p class="field">
          <Drop side={colour} />
          <span>{t("cast-computer-name")}</span>
        </p>
      )}
      <select
        aria-label={t("newParty-seat", { side: colour })}
        value={level === null ? 0 : STRENGTHS[strengthOf(level)]}
        onInput={choose}
      >
        <option value={0}>{t("newParty-person")}</option>
        {Object.values(STRENGTHS).map((level) => (
          <option key={level} value={level}>
            {strengthText(level)}
          </option>
        ))}
      </select>
    </div>
  );
}

export function PartyBoards(form: SetupForm): JSX.Element {
  const { setup } = form;
  const { players, side, width } = setup.party;
  const withPattern = (pattern: number) => ({ ...setup, party: { ...setup.party, pattern } });
  const pictures = useAnswer(
    () => Promise.all(PATTERNS.map((pattern) => preview(withPattern(pattern), 0, false))),
    [players, side, width],
  );
  const shape =
    players === 3 ? hexagonOf(side) : ({ tiling: "squares", width, height: width } as const);
  const options = PATTERNS.map((pattern): [string, JSX.Element] => [
    String(pattern),
    <>
      <span class="picture">{pictures?.[pattern] && <MiniBoard board={pictures[pattern]} />}</span>
      <bdi>{pattern ? t("newParty-barriers", { number: pattern }) : sizeText(shape)}</bdi>
    </>,
  ]);
  return (
    <Choice
      class="gallery boards patterns"
      label={t("newGame-tiling")}
      options={Object.fromEntries(options)}
      value={String(setup.party.pattern)}
      onChange={(pattern) => changing(form)({ pattern: Number(pattern) })}
    />
  );
}
