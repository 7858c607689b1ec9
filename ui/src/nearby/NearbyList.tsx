import type { JSX } from "preact";
import { sizeText } from "../board/text";
import { timeControl } from "../clock-text";
import type { NearbyView, State } from "../generated/api";
import type { OpenSheet } from "../route";
import { headStartText } from "../screens/Extras";
import { nearby, preview } from "../service";
import { Button } from "../widgets/buttons";
import { Switch } from "../widgets/fields";
import { Icon } from "../widgets/Icon";
import { Link } from "../widgets/Link";
import { MiniBoard } from "../widgets/MiniBoard";
import { useAnswer } from "../widgets/useAnswer";
import { t } from "../words";
import { Avatar } from "./Avatar";
import { NoAccess } from "./NoAccess";
import { Players } from "./Players";
import { troubleText } from "./text";

interface Props {
  state: State;
  seed: number;
  openSheet: OpenSheet;
}

export function NearbyList({ state, seed, openSheet }: Props): JSX.Element | null {
  const { nearby: view, options } = state;
  const board = useAnswer(() => preview(options.setup, seed, true), [options.setup, seed]);
  if (!view || !board) return null;
  if (view.access !== "allowed") return <NoAccess access={view.access} desktop={state.desktop} />;
  const size = sizeText(board);
  const { headStart, clock } = options.setup;
  const extras = [
    headStart && headStartText(options.setup, true),
    clock && timeControl(clock),
  ].filter(Boolean);
  return (
    <div class="nearby">
      <div class="sheet-body" aria-live="polite">
        {view.trouble && <p class="trouble">{troubleText(view.trouble)}</p>}
        {view.players.length > 0 && <Players players={view.players} seed={seed} />}
        {view.players.every(({ status }) => status === "absent") && <NoPlayers view={view} />}
      </div>
      <div class="ways">
        <Link
          icon="code"
          label={t("nearby-guest-titles-guest")}
          detail={t("nearby-guest-offer")}
          onPress={(button) => openSheet({ type: "guest" }, button)}
        />
        <Button
          label={t("nearby-cantFind-title")}
          onPress={(button) => openSheet({ type: "cantFind" }, button)}
        />
      </div>
      <div class="own">
        <button
          type="button"
          class="entry"
          onClick={(e) => openSheet({ type: "rename" }, e.currentTarget)}
        >
          <Avatar name={view.name} />
          <span class="about">
            <small>
              {view.tag ? `${t("nearby-list-you")} · #${view.tag}` : t("nearby-list-you")}
            </small>
            <b>
              <bdi>{view.name}</bdi>
            </b>
          </span>
          <Icon name="edit" />
        </button>
        <button
          type="button"
          class="entry"
          onClick={(e) => openSheet({ type: "nearbyBoard" }, e.currentTarget)}
        >
          <MiniBoard board={board} />
          <span class="about">
            <small>{extras.join(" · ") || t("nearby-list-board")}</small>
            <b>{`${size} · ${t(`newGame-colours-${options.setup.colour}`)}`}</b>
          </span>
          <Icon name="edit" />
        </button>
        <Switch
          label={t("nearby-list-visible")}
          value={!view.hidden}
          onChange={(visible) => nearby({ type: "setHidden", hidden: !visible })}
        />
      </div>
    </div>
  );
}

function NoPlayers({ view }: { view: NearbyView }): JSX.Element {
  const offline = view.looking && view.port !== null && view.addresses.length === 0;
  return (
    <div class="nobody">
      <h3>
        <Icon name="nearby" />
        {t("nearby-list-searching")}
      </h3>
      {offline && <p class="trouble">{t("nearby-list-noNetwork")}</p>}
      <p class="label">{t("nearby-list-waiting")}</p>
    </div>
  );
}
