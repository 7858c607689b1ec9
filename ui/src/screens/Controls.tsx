import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { askFor } from "../coach/Unrated";
import type { State } from "../generated/api";
import { inBrowser } from "../platform";
import type { OpenSheet } from "../route";
import { humans } from "../seats";
import { act } from "../service";
import { Tile } from "../widgets/buttons";
import { t } from "../words";

/** Redo outlasts its use by this long, so that one tap too many does not open Nearby. */
const REDO_STAYS_MS = 1200;

interface Props {
  state: State;
  openSheet: OpenSheet;
}

function useShowsRedo(canRedo: boolean): boolean {
  const [stays, setStays] = useState(false);
  useEffect(() => {
    if (canRedo) return setStays(true);
    const timer = setTimeout(() => setStays(false), REDO_STAYS_MS);
    return () => clearTimeout(timer);
  }, [canRedo]);
  return canRedo || stays;
}

/** Always five: first those for this game, and then those that lead away from it. */
export function Controls({ state, openSheet }: Props): JSX.Element {
  const { game } = state;
  const showsRedo = useShowsRedo(game.canRedo);
  return (
    <nav class="controls" aria-label={t("controls-label")}>
      <Tile
        icon="hint"
        label={t("hint-label")}
        disabled={!!game.remote || game.targets.length === 0}
        onPress={(button) => askFor("hint", state, openSheet, button)}
      />
      {humans(game).length > 0 ? (
        <Tile
          icon="undo"
          label={t("controls-undo")}
          disabled={!(game.remote?.canAskTakeback ?? game.canUndo)}
          onPress={(button) => askFor("undo", state, openSheet, button)}
        />
      ) : (
        <Tile
          icon={game.paused ? "play" : "pause"}
          label={game.paused ? t("controls-resume") : t("controls-pause")}
          disabled={game.result !== null}
          onPress={() => act(game.id, { type: "setPaused", paused: !game.paused })}
        />
      )}
      {showsRedo ? (
        <Tile
          key="redo"
          icon="redo"
          label={t("controls-redo")}
          disabled={!game.canRedo}
          onPress={() => act(game.id, { type: "redo" })}
        />
      ) : (
        <NearbyTile state={state} openSheet={openSheet} />
      )}
      <Tile
        icon="newGame"
        label={t("controls-newGame")}
        onPress={(button) => openSheet({ type: "newGame" }, button)}
      />
      <Tile
        icon="menu"
        label={t("controls-menu")}
        onPress={(button) => openSheet({ type: "menu" }, button)}
      />
    </nav>
  );
}

export function NearbyTile({ state, openSheet }: Props): JSX.Element {
  return (
    <Tile
      icon="nearby"
      label={t("controls-nearby")}
      badge={state.nearby?.friendHere && !state.game.remote ? t("nearby-friendHere") : undefined}
      onPress={(button) => openSheet({ type: inBrowser ? "needsTheApp" : "nearby" }, button)}
    />
  );
}
