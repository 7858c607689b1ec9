import type { JSX } from "preact";
import type { Setup } from "../generated/api";
import type { OpenSheet } from "../route";
import { send } from "../service";
import { text } from "../text";
import { Choice, Slider, Switch } from "../widgets/fields";
import { BoardForm, ColourChoice } from "./BoardForm";
import type { SetupForm } from "./setup-form";

const words = text.newGame;

interface Props {
  initial: Setup;
  /** Whether the player has added an engine of their own. */
  hasEngine: boolean;
  /** Whether another sheet lies over it. */
  covered: boolean;
  openSheet: OpenSheet;
  onStart: () => void;
}

export function NewGame({ initial, hasEngine, covered, openSheet, onStart }: Props): JSX.Element {
  const start = (setup: Setup, seed: number): void => {
    send({ type: "newGame", setup, seed });
    onStart();
  };
  return (
    <BoardForm
      initial={initial}
      covered={covered}
      players={(form) => <Players {...form} hasEngine={hasEngine} />}
      confirm={words.start}
      onConfirm={start}
      onEdit={(fen, setup, button) => openSheet({ type: "editor", fen, setup }, button)}
    />
  );
}

function Players({ setup, change, hasEngine }: SetupForm & { hasEngine: boolean }): JSX.Element {
  const { engine, ...usual } = words.opponents;
  const opponents = hasEngine ? { ...usual, engine } : usual;
  const level = (label: string, key: "level" | "redLevel" | "blueLevel"): JSX.Element => (
    <Slider
      label={label}
      value={setup[key] ?? setup.level}
      valueText={words.levelValue(setup[key] ?? setup.level)}
      min={1}
      max={text.levelCount}
      onChange={(value) => change({ [key]: value })}
    />
  );
  return (
    <>
      <Choice
        label={words.opponent}
        options={opponents as typeof words.opponents}
        value={setup.opponent}
        onChange={(opponent) => change({ opponent })}
      />
      {setup.opponent === "computer" && (
        <>
          <Switch
            label={words.autoLevel}
            value={setup.autoLevel}
            onChange={(autoLevel) => change({ autoLevel })}
          />
          {!setup.autoLevel ? (
            level(words.level, "level")
          ) : (
            <p class="field label">{words.autoLevelMeans}</p>
          )}
          <ColourChoice setup={setup} change={change} />
        </>
      )}
      {setup.opponent === "engine" && <ColourChoice setup={setup} change={change} />}
      {setup.opponent === "watch" && (
        <>
          {level(words.sideLevel("red"), "redLevel")}
          {level(words.sideLevel("blue"), "blueLevel")}
        </>
      )}
    </>
  );
}
