// The two sheets that show a code to read out.

import type { JSX } from "preact";
import type { NearbyView, RemoteView } from "../generated/api";
import type { OpenSheet } from "../route";
import { text } from "../text";
import { Button } from "../widgets/buttons";

export function Host({ view }: { view: NearbyView }): JSX.Element {
  const { host, list } = text.nearby;
  const { joinCode, addresses } = view;
  if (addresses.length === 0) {
    return (
      <div class="sheet-body">
        <p class="trouble">{list.noNetwork}</p>
      </div>
    );
  }
  return (
    <div class="sheet-body">
      <p>{joinCode ? host.how : host.withoutCode}</p>
      {joinCode && <b class="code">{joinCode}</b>}
      <details open={!joinCode || undefined}>
        <summary>{host.details}</summary>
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
  const { details, guest } = text.nearby;
  const { name, score, address, safetyCode } = remote;
  return (
    <div class="sheet-body">
      <dl class="facts">
        <dt>{details.opponent}</dt>
        <dd>
          <bdi>{name}</bdi>
        </dd>
        <dt>{details.score}</dt>
        <dd>{details.scoreValue(score.won, score.lost, score.drawn)}</dd>
        {address && (
          <>
            <dt>{details.address}</dt>
            <dd class="address">{address}</dd>
          </>
        )}
      </dl>
      {remote.withGuest ? (
        <>
          <p class="label">{guest.inBrowser(name)}</p>
          <Button
            label={guest.titles.reseat}
            onPress={(button) => openSheet({ type: "reseat" }, button)}
          />
        </>
      ) : (
        <>
          <h3>{details.code}</h3>
          {safetyCode && <b class="code">{safetyCode}</b>}
          <p class="label">{safetyCode ? details.codeMeans : details.noCode}</p>
        </>
      )}
    </div>
  );
}
