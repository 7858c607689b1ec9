// A guest's page: the app's game screen, with only the controls and sheets that one seat needs.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { GameView, State, Update } from "../generated/api";
import { useInsets } from "../insets";
import { shortName } from "../names";
import { Invitation } from "../nearby/Invitation";
import { generatedName } from "../nearby/text";
import { usePreferences } from "../preferences";
import type { Route } from "../route";
import { GameQuestion } from "../screens/GameQuestion";
import { GameScreen } from "../screens/GameScreen";
import { Options } from "../screens/Options";
import { Rules } from "../screens/Rules";
import { SIDES } from "../seats";
import { act } from "../service";
import { type SheetStack, useSheetStack } from "../sheet-stack";
import { Button, Tile } from "../widgets/buttons";
import { type Screen, Sheet } from "../widgets/Sheet";
import { TextForm } from "../widgets/TextForm";
import { t } from "../words";
import { memory, remember } from "./memory";
import { Pgn } from "./Pgn";
import { Trouble } from "./Trouble";
import { type Standing, visit } from "./visit";

/** The status line is enough for these. */
const PASSING: Standing[] = ["connected", "lost", "away"];

export function GuestApp({ update }: { update: Update }): JSX.Element {
  const { state } = update;
  const { game, nearby } = state;
  const { animated } = usePreferences(state);
  useInsets(null);
  const sheets = useSheetStack();
  useLayoutEffect(sheets.clear, [game.id]);
  useTrouble(game, sheets);
  const asked = !!(nearby?.incoming ?? nearby?.outgoing);
  const { open, leaving, push } = sheets;
  const top = asked ? undefined : open[open.length - 1];
  return (
    <>
      <GameScreen
        {...{ update, animated }}
        covered={asked || !game.remote || open.length > 0}
        openSheet={push}
        controls={<Controls game={game} sheets={sheets} />}
        offers={<Offers game={game} sheets={sheets} />}
      />
      {(leaving ? [...open, leaving] : open).map((entry) => (
        <Sheet
          key={entry.key}
          name={entry.route.type}
          place={entry === leaving ? "leaving" : entry === top ? "top" : "covered"}
          onClose={sheets.pop}
          onGone={sheets.forgetLeaving}
          {...screenFor(entry.route.type, state, sheets)}
        />
      ))}
      {asked && nearby && <Invitation view={nearby} setup={state.options.setup} seed={0} />}
      {!asked && !game.remote && <Join state={state} />}
    </>
  );
}

function screenFor(route: Route["type"], state: State, sheets: SheetStack): Screen {
  const { game, options } = state;
  switch (route) {
    case "resign":
      return {
        title: t("nearby-resign-title"),
        children: (
          <GameQuestion game={game} about="resign" onStay={sheets.pop} onDone={sheets.clear} />
        ),
      };
    case "rules":
      return { title: t("rules-title"), children: <Rules tiling={game.board.tiling} /> };
    case "export":
      return { title: t("guest-saveGame"), children: <Pgn pgn={visit.pgn ?? ""} /> };
    case "menu":
      return {
        title: t("controls-menu"),
        children: (
          <div class="sheet-body settings">
            <Options preferences={options.preferences} without={["haptics", "lines"]} />
            <Button
              label={t("guest-saveGame")}
              disabled={!!game.clock?.pauseLeft}
              onPress={(button) => sheets.push({ type: "export" }, button)}
            />
          </div>
        ),
      };
    // The details of the connection.
    default: {
      const canWait = game.result && visit.standing !== "replaced" && visit.standing !== "taken";
      const children = canWait ? (
        <p class="sheet-body">{t("guest-noRematch")}</p>
      ) : (
        <Trouble standing={visit.standing} />
      );
      return { title: t("guest-notConnected"), children };
    }
  }
}

/** Says why the game has stopped, once that is more than a passing break. */
function useTrouble(game: GameView, sheets: SheetStack): void {
  const { standing } = visit;
  useLayoutEffect(() => {
    if (!PASSING.includes(standing) && !game.result) sheets.replace({ route: { type: "details" } });
    else if (standing === "connected" && sheets.find("details")) sheets.clear();
  }, [standing]);
}

interface Props {
  game: GameView;
  sheets: SheetStack;
}

function Controls({ game, sheets }: Props): JSX.Element {
  const { remote } = game;
  const opening = (type: "resign" | "rules" | "menu") => (button: HTMLElement) =>
    sheets.push({ type }, button);
  return (
    <nav class="controls" aria-label={t("controls-label")}>
      <Tile
        icon="flag"
        label={remote?.whereabouts === "elsewhere" ? t("nearby-game-abandon") : t("resign-label")}
        disabled={!game.canResign}
        onPress={opening("resign")}
      />
      <Tile
        icon="draw"
        label={t("nearby-game-offerDraw")}
        disabled={!remote?.canOfferDraw}
        onPress={() => act(game.id, { type: "offerDraw" })}
      />
      <Tile
        icon="undo"
        label={t("controls-undo")}
        disabled={!remote?.canAskTakeback}
        onPress={() => act(game.id, { type: "undo" })}
      />
      <Tile icon="help" label={t("rules-title")} onPress={opening("rules")} />
      <Tile icon="menu" label={t("controls-menu")} onPress={opening("menu")} />
    </nav>
  );
}

function Offers({ game, sheets }: Props): JSX.Element {
  const rematch = (button: HTMLElement): unknown =>
    visit.standing === "connected"
      ? act(game.id, { type: "rematch" })
      : sheets.push({ type: "details" }, button);
  return (
    <>
      <Button
        label={t("guest-saveGame")}
        onPress={(button) => sheets.push({ type: "export" }, button)}
      />
      <Button primary label={t("end-rematch")} onPress={rematch} />
    </>
  );
}

function Join({ state }: { state: State }): JSX.Element {
  const words = { label: t("guest-join-label"), confirm: t("guest-join-confirm") };
  const seats = SIDES.map((side) => state.game.seats[side]);
  const host = seats.map((seat) => (seat.type === "remote" ? seat.name : "")).join("");
  const join = async (name: string): Promise<void> => {
    // Checked here too, since a pasted text could be longer than a message may be.
    if (name.length > 1000) throw "longName";
    await visit.ask({ type: "join", name });
    remember({ name });
  };
  return (
    <Sheet name="join" title={t("guest-join-title", { host: shortName(host) })} place="top">
      <TextForm
        {...words}
        initial={memory.name ?? (state.nearby && generatedName(state.nearby)) ?? ""}
        onSubmit={join}
      />
    </Sheet>
  );
}
