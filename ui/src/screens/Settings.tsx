import type { JSX } from "preact";
import type { State } from "../generated/api";
import type { OpenSheet } from "../route";
import { send } from "../service";
import { OwnEngine } from "../study/OwnEngine";
import { Button } from "../widgets/buttons";
import { Choice } from "../widgets/fields";
import { group, t } from "../words";
import { LanguageChoice } from "./LanguageChoice";
import { Options } from "./Options";

export function Settings(props: { state: State; openSheet: OpenSheet }): JSX.Element {
  const { options, desktop } = props.state;
  const { preferences } = options;
  return (
    <div class="sheet-body settings">
      <LanguageChoice preferences={preferences} />
      <Options preferences={preferences} without={desktop ? ["haptics"] : []} />
      {desktop && (
        <Choice
          label={t("settings-displaySize")}
          options={group("settings-displaySizes")}
          value={preferences.displaySize}
          onChange={(displaySize) =>
            send({ type: "setPreferences", preferences: { ...preferences, displaySize } })
          }
        />
      )}
      {desktop && <OwnEngine name={options.engine} />}
      <Button
        label={t("profiles-title")}
        onPress={(button) => props.openSheet({ type: "profiles" }, button)}
      />
      <Button
        label={t("about-title")}
        onPress={(button) => props.openSheet({ type: "about" }, button)}
      />
    </div>
  );
}
