import type { JSX } from "preact";
import { Button } from "../widgets/buttons";
import { Icon } from "../widgets/Icon";
import { t } from "../words";

/** In place of the list of players nearby. */
export function NeedsTheApp({ onTwoPlayers }: { onTwoPlayers: () => void }): JSX.Element {
  return (
    <>
      <div class="sheet-body no-access">
        <Icon name="nearby" />
        <h3>{t("web-nearby-title")}</h3>
        <p>{t("web-nearby-adds")}</p>
        <p>{t("web-nearby-meanwhile")}</p>
      </div>
      <div class="offers">
        <Button primary label={t("web-nearby-twoPlayers")} onPress={onTwoPlayers} />
      </div>
    </>
  );
}
