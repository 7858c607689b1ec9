import type { JSX } from "preact";
import type { Preferences } from "../generated/api";
import { send } from "../service";
import { Choice, Switch } from "../widgets/fields";
import { group, t } from "../words";

const SWITCHES = ["sound", "haptics", "lines", "animation", "coordinates", "confirmMoves"] as const;

interface Props {
  preferences: Preferences;
  /** The switches that would do nothing here. */
  without: (keyof Preferences)[];
}

export function Options({ preferences, without }: Props): JSX.Element {
  const change = (change: Partial<Preferences>): Promise<void> =>
    send({ type: "setPreferences", preferences: { ...preferences, ...change } });
  return (
    <>
      {SWITCHES.filter((key) => !without.includes(key)).map((key) => (
        <Switch
          key={key}
          label={t(`settings-${key}`)}
          value={preferences[key]}
          onChange={(on) => change({ [key]: on })}
        />
      ))}
      <Choice
        label={t("settings-theme")}
        options={group("settings-themes")}
        value={preferences.theme}
        onChange={(theme) => change({ theme })}
      />
    </>
  );
}
