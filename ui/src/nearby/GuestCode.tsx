// The sheet with the address for a friend without the app. The address works while it is up.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { DoorRequest, DoorView } from "../generated/api";
import { send } from "../service";
import { t } from "../words";
import { troubleText } from "./text";

/** The light margin that scanners need, in modules. */
const MARGIN = 4;

interface Props {
  view: DoorView | null;
  request: DoorRequest;
  /** A guest has taken the seat. */
  onUsed: () => void;
}

export function GuestCode({ view, request, onUsed }: Props): JSX.Element {
  useLayoutEffect(() => {
    send({ type: "door", request });
    return () => void send({ type: "door", request: { type: "withdraw" } });
  }, []);
  const wasShown = useRef(false);
  useLayoutEffect(() => {
    if (wasShown.current && !view) onUsed();
    wasShown.current = !!view;
  }, [!view]);

  if (view?.type === "cantOpen" || (view?.type === "open" && !view.hasNetwork)) {
    return (
      <div class="sheet-body">
        <p class="trouble">
          {view.type === "open"
            ? t("nearby-guest-noNetwork")
            : troubleText({ type: "cantListen", cause: view.cause })}
        </p>
      </div>
    );
  }
  const { addresses, picture } = view?.type === "open" ? view : { addresses: [], picture: [] };
  const [first, ...others] = addresses;
  return (
    <div class="sheet-body guest-code">
      <QrCode rows={picture} />
      <div>
        <p>{request.type === "reseat" ? t("nearby-guest-howToReturn") : t("nearby-guest-how")}</p>
        <p class="label">{t("nearby-guest-orType")}</p>
        <Address address={first ?? ""} />
        {others.length > 0 && (
          <details>
            <summary>{t("nearby-guest-otherNetworks")}</summary>
            {others.map((address) => (
              <Address key={address} address={address} />
            ))}
          </details>
        )}
      </div>
    </div>
  );
}

/** A browser needs no `http://`, and the secret is easier to copy in fours. */
function Address({ address }: { address: string }): JSX.Element {
  const [place, secret] = address.replace("http://", "").split("#");
  return (
    <p class="address">
      {place}
      <wbr />
      {secret && <span>#{secret.match(/.{4}/g)?.join("-")}</span>}
    </p>
  );
}

function QrCode({ rows }: { rows: string[] }): JSX.Element {
  const size = rows.length + 2 * MARGIN;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  return (
    <svg
      class="qr"
      viewBox={`${-MARGIN} ${-MARGIN} ${size} ${size}`}
      role="img"
      aria-label={t("nearby-guest-code")}
    >
      <rect x={-MARGIN} y={-MARGIN} width={size} height={size} fill="#fff" />
      <path d={runs.join("")} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}
