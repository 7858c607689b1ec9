import type { JSX } from "preact";
import type { Preferences } from "../generated/api";
import { LANGUAGES } from "../languages";
import { send } from "../service";
import { Icon } from "../widgets/Icon";
import { t } from "../words";

/** Its globe lets someone find it who can't read the words round it. */
export function LanguageChoice({ preferences }: { preferences: Preferences }): JSX.Element {
  const { language: chosen, ...others } = preferences;
  const choose = (language: string): unknown =>
    send({ type: "setPreferences", preferences: language ? { ...others, language } : others });
  return (
    <label class="field language">
      <Icon name="globe" />
      {t("settings-language")}
      <select value={chosen ?? ""} onChange={(event) => choose(event.currentTarget.value)}>
        <option value="">{t("settings-systemLanguage")}</option>
        {Object.entries(LANGUAGES).map(([tag, name]) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
