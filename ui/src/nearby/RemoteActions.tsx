// What the menu offers in a nearby game.

import type { JSX } from "preact";
import type { Action, GameView, RemoteView } from "../generated/api";
import type { OpenSheet } from "../route";
import { Tile } from "../widgets/buttons";
import { t } from "../words";

interface Props {
  game: GameView;
  remote: RemoteView;
  doing: (action: Action) => () => void;
  openSheet: OpenSheet;
}

export function RemoteActions({ game, remote, doing, openSheet }: Props): JSX.Element {
  return (
    <>
      {!game.result && (
        <>
          <Tile
            icon="draw"
            label={t("nearby-game-offerDraw")}
            disabled={!remote.canOfferDraw}
            onPress={doing({ type: "offerDraw" })}
          />
          <Tile
            icon="flag"
            label={remote.whereabouts === "here" ? t("resign-label") : t("nearby-game-abandon")}
            disabled={!game.canResign}
            onPress={(button) => openSheet({ type: "resign" }, button)}
          />
        </>
      )}
      <Tile
        icon="later"
        label={game.result ? t("nearby-game-leave") : t("nearby-game-later")}
        onPress={
          game.clock && !game.result
            ? (button) => openSheet({ type: "later" }, button)
            : doing({ type: "leave" })
        }
      />
      <Tile
        icon="shield"
        label={t("nearby-details-title")}
        onPress={(button) => openSheet({ type: "details" }, button)}
      />
    </>
  );
}
