import type { JSX } from "preact";
import type { Preferences } from "../generated/api";
import { send } from "../service";
import { text } from "../text";
import { Choice, Switch } from "../widgets/fields";

const SWITCHES = ["sound", "haptics", "animation", "coordinates", "confirmMoves"] as const;

interface Props {
  preferences: Preferences;
  /** Whether the device can vibrate. */
  haptics: boolean;
}

export function Options({ preferences, haptics }: Props): JSX.Element {
  const { menu } = text;
  const change = (change: Partial<Preferences>): Promise<void> =>
    send({ type: "setPreferences", preferences: { ...preferences, ...change } });
  return (
    <>
      {SWITCHES.filter((key) => key !== "haptics" || haptics).map((key) => (
        <Switch
          key={key}
          label={menu[key]}
          value={preferences[key]}
          onChange={(on) => change({ [key]: on })}
        />
      ))}
      <Choice
        label={menu.theme}
        options={menu.themes}
        value={preferences.theme}
        onChange={(theme) => change({ theme })}
      />
    </>
  );
}
