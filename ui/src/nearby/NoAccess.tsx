import type { JSX } from "preact";
import type { Access } from "../generated/api";
import { phone } from "../service";
import { Button } from "../widgets/buttons";
import { Icon } from "../widgets/Icon";
import { t } from "../words";

const ORDERS = { unasked: "askForNetwork", refused: "openSettings" } as const;

interface Props {
  access: Exclude<Access, "allowed">;
  /** The one desktop that can refuse is the Mac. */
  desktop: boolean;
}

/** In place of the list: why the app is about to ask for the network, or how to allow it after all. */
export function NoAccess({ access, desktop }: Props): JSX.Element {
  const system = desktop ? "mac" : navigator.userAgent.includes("Android") ? "android" : "ios";
  return (
    <>
      <div class="sheet-body no-access" aria-live="polite">
        <Icon name="nearby" />
        <h3>{t(`nearby-access-titles-${access}`)}</h3>
        <p>
          {access === "unasked" ? t("nearby-access-reason") : t(`nearby-access-remedy-${system}`)}
        </p>
      </div>
      {!desktop && (
        <div class="offers">
          <Button
            primary
            label={t(`nearby-access-actions-${access}`)}
            onPress={() => phone({ type: ORDERS[access] })}
          />
        </div>
      )}
    </>
  );
}
