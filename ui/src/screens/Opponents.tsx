// Who plays, on New game's first page.

import type { JSX } from "preact";
import { CHARACTERS, Face } from "../cast/Face";
import type { Character } from "../generated/api";
import { shortName } from "../names";
import { PartySeats } from "../party/PartyForm";
import { SIDES } from "../seats";
import { Fitted } from "../widgets/Fitted";
import { Choice, Slider, Switch } from "../widgets/fields";
import { Drop } from "../widgets/MiniBoard";
import { group, t } from "../words";
import { NameField } from "./NameField";
import type { SetupForm } from "./setup-form";

const LEVELS = { min: 1, max: 12 };

type Props = SetupForm & {
  /** The name of the player's own. */
  engine: string | null;
};

export function Opponents(props: Props): JSX.Element {
  const { setup, change } = props;
  const kind = setup.opponent === "engine" ? "computer" : setup.opponent;
  return (
    <div class="opponents">
      <Choice
        label={t("newGame-players")}
        options={group("newGame-kinds")}
        value={kind}
        onChange={(opponent) => change({ opponent })}
      />
      {kind === "computer" && <OnePlayer {...props} />}
      {kind === "friend" && <TwoPlayers {...props} />}
      {kind === "party" && <PartySeats {...props} />}
      {kind === "watch" && <TwoComputers {...props} />}
    </div>
  );
}

function OnePlayer({ setup, change, engine }: Props): JSX.Element {
  const { character, autoLevel } = setup;
  const isEngine = setup.opponent === "engine";
  const option = (character: Character | null, name: string): JSX.Element => (
    <>
      <span class="picture">
        <Face character={character} />
      </span>
      <Fitted text={name} />
    </>
  );
  const options: Record<string, JSX.Element> = {
    computer: option(null, t("cast-computer-name")),
    ...(engine !== null && { engine: option(null, t("newGame-engine")) }),
    ...Object.fromEntries(CHARACTERS.map((it) => [it, option(it, t(`cast-names-${it}`))])),
  };
  const choose = (chosen: string): void =>
    change({
      opponent: chosen === "engine" ? chosen : "computer",
      character: CHARACTERS.find((it) => it === chosen) ?? null,
    });
  return (
    <>
      <div class="line-up">
        <Choice
          class={`gallery faces ${engine === null ? "without" : "with"}-engine`}
          label={t("newGame-opponent")}
          {...{ options }}
          value={isEngine ? "engine" : (character ?? "computer")}
          onChange={choose}
        />
        <p class="style" aria-live="polite">
          {isEngine
            ? shortName(engine ?? "")
            : character
              ? t(`cast-styles-${character}`)
              : t("cast-computer-style")}
        </p>
      </div>
      {!isEngine && (
        <div class="level">
          {autoLevel ? (
            <p class="label">{t("newGame-autoLevelMeans")}</p>
          ) : (
            <Slider
              label={t("newGame-level")}
              value={setup.level}
              valueText={t("newGame-levelValue", { level: setup.level, most: LEVELS.max })}
              {...LEVELS}
              onChange={(level) => change({ level })}
            />
          )}
          <Switch
            label={t("newGame-autoLevel")}
            value={autoLevel}
            onChange={(autoLevel) => change({ autoLevel })}
          />
        </div>
      )}
    </>
  );
}

function TwoPlayers({ setup, change }: SetupForm): JSX.Element {
  return (
    <div class="pairing">
      {SIDES.map((colour) => (
        <NameField key={colour} {...{ setup, change, colour }} />
      ))}
      <div>
        <Switch
          label={t("newGame-faceToFace")}
          value={setup.faceToFace}
          onChange={(faceToFace) => change({ faceToFace })}
        />
        <p class="label">{t("newGame-faceToFaceMeans")}</p>
      </div>
    </div>
  );
}

function TwoComputers({ setup, change }: SetupForm): JSX.Element {
  return (
    <div class="pairing">
      <p class="style">{t("newGame-watchMeans")}</p>
      {SIDES.map((side) => {
        const key = `${side}Level` as const;
        const level = setup[key] ?? setup.level;
        return (
          <Slider
            key={side}
            label={t("newGame-sideLevel", { side })}
            value={level}
            valueText={t("newGame-levelValue", { level, most: LEVELS.max })}
            {...LEVELS}
            onChange={(value) => change({ [key]: value })}
          >
            <Drop side={side} />
          </Slider>
        );
      })}
    </div>
  );
}
