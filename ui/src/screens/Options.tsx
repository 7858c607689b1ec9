import type { JSX } from "preact";
import type { Preferences } from "../generated/api";
import { send } from "../service";
import { text } from "../text";
import { Choice, Switch } from "../widgets/fields";

const SWITCHES = ["sound", "haptics", "lines", "animation", "coordinates", "confirmMoves"] as const;

interface Props {
  preferences: Preferences;
  /** The switches that would do nothing here. */
  without: (keyof Preferences)[];
}

export function Options({ preferences, without }: Props): JSX.Element {
  const { settings } = text;
  const change = (change: Partial<Preferences>): Promise<void> =>
    send({ type: "setPreferences", preferences: { ...preferences, ...change } });
  return (
    <>
      {SWITCHES.filter((key) => !without.includes(key)).map((key) => (
        <Switch
          key={key}
          label={settings[key]}
          value={preferences[key]}
          onChange={(on) => change({ [key]: on })}
        />
      ))}
      <Choice
        label={settings.theme}
        options={settings.themes}
        value={preferences.theme}
        onChange={(theme) => change({ theme })}
      />
    </>
  );
}
