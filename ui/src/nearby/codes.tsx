// The two sheets that show a code to read out.

import type { JSX } from "preact";
import type { NearbyView, RemoteView } from "../generated/api";
import { shortName } from "../names";
import type { OpenSheet } from "../route";
import { Button } from "../widgets/buttons";
import { t } from "../words";

export function Host({ view }: { view: NearbyView }): JSX.Element {
  const { joinCode, addresses } = view;
  if (addresses.length === 0) {
    return (
      <div class="sheet-body">
        <p class="trouble">{t("nearby-list-noNetwork")}</p>
      </div>
    );
  }
  return (
    <div class="sheet-body">
      <p>{joinCode ? t("nearby-host-how") : t("nearby-host-withoutCode")}</p>
      {joinCode && <b class="code">{joinCode}</b>}
      <details open={!joinCode || undefined}>
        <summary>{t("nearby-host-details")}</summary>
        {addresses.map((address) => (
          <p key={address} class="address">
            {address}
          </p>
        ))}
      </details>
    </div>
  );
}

export function Details({
  remote,
  openSheet,
}: {
  remote: RemoteView;
  openSheet: OpenSheet;
}): JSX.Element {
  const { name, score, address, safetyCode } = remote;
  return (
    <div class="sheet-body">
      <dl class="facts">
        <dt>{t("nearby-details-opponent")}</dt>
        <dd>
          <bdi>{name}</bdi>
        </dd>
        <dt>{t("nearby-details-score")}</dt>
        <dd>
          {t("nearby-details-scoreValue", { won: score.won, lost: score.lost, drawn: score.drawn })}
        </dd>
        {address && (
          <>
            <dt>{t("nearby-details-address")}</dt>
            <dd class="address">{address}</dd>
          </>
        )}
      </dl>
      {remote.withGuest ? (
        <>
          <p class="label">{t("nearby-guest-inBrowser", { who: shortName(name) })}</p>
          <Button
            label={t("nearby-guest-titles-reseat")}
            onPress={(button) => openSheet({ type: "reseat" }, button)}
          />
        </>
      ) : (
        <>
          <h3>{t("nearby-details-code")}</h3>
          {safetyCode && <b class="code">{safetyCode}</b>}
          <p class="label">
            {safetyCode ? t("nearby-details-codeMeans") : t("nearby-details-noCode")}
          </p>
        </>
      )}
    </div>
  );
}
