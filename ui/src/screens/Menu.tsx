import type { JSX } from "preact";
import { DailyPuzzle, usePuzzles } from "../coach/DailyPuzzle";
import type { State } from "../generated/api";
import { JourneyLink } from "../journey/Journey";
import { ProfileSwitch } from "../profiles/Profiles";
import type { OpenSheet, Route } from "../route";
import { Button, Tile } from "../widgets/buttons";
import { t } from "../words";
import { NearbyTile } from "./Controls";
import { GameActions } from "./GameActions";

interface Props {
  state: State;
  /** Whether another sheet lies over it. */
  covered: boolean;
  openSheet: OpenSheet;
  onDone: () => void;
}

/** The places to go, then what acts on the game underneath, and Settings apart. */
export function Menu({ state, covered, openSheet, onDone }: Props): JSX.Element {
  const { game } = state;
  const puzzles = usePuzzles(covered);
  const opening = (route: Route) => (button: HTMLElement) => openSheet(route, button);
  return (
    <div class="sheet-body menu">
      <div class="destinations">
        <ProfileSwitch profiles={state.profiles} openSheet={openSheet} />
        <JourneyLink covered={covered} openSheet={openSheet} />
        <DailyPuzzle view={puzzles} openSheet={openSheet} />
        <div class="places">
          <NearbyTile state={state} openSheet={openSheet} />
          <Tile icon="learn" label={t("learn-title")} onPress={opening({ type: "learn" })} />
          <Tile
            icon="games"
            label={t("games-title")}
            // While a broken link stops the clocks, nothing may show the position.
            disabled={!!game.clock?.pauseLeft}
            onPress={opening({ type: "games" })}
          />
        </div>
      </div>
      <section class="this-game">
        <h3 class="label">{t("menu-thisGame")}</h3>
        <GameActions game={game} openSheet={openSheet} onDone={onDone} />
      </section>
      <div class="offers apart">
        <Button icon="help" label={t("rules-title")} onPress={opening({ type: "rules" })} />
        <Button
          icon="settings"
          label={t("settings-title")}
          onPress={opening({ type: "settings" })}
        />
      </div>
    </div>
  );
}
