// Walks through every screen of the app. At each one it calls `look` with the app and a name.

import { NEVER, startFen } from "./app";
import { giveUp, openStage, storeJourney, winByHints } from "./journey";
import { openList, row, setHidden } from "./lan";
import { report } from "./phone";
import {
  ANNOTATED,
  BLUE_STUCK,
  LAST_MOVE,
  MIDDLE_GAMES,
  ON_HEXAGONS,
  PARTY,
  PARTY_END,
  RED_TRAILS,
  WHOLE_GAME,
} from "./positions";

const TOURS = {
  async library(look, app) {
    await app.open({ fen: MIDDLE_GAMES["7x7"], moves: "a5 g5 ", pace: NEVER });
    await app.press("Menu");
    await look(app, "menu");
    await app.press("Editor");
    await look(app, "editor");
    await app.press("Save");
    await look(app, "save-layout");
    await app.press("Close");
    await app.tapInSheet("d7");
    await app.press("Play");
    await look(app, "edited");
    await app.press("Close");
    await look(app, "discard");
    await app.press("Discard", "Menu", "My games", "Import");
    await app.page.getByRole("textbox").fill(`${ANNOTATED}\n1. g2 a2 1/2-1/2\n1. d4 *`);
    await look(app, "import");
    await app.press("Import");
    await look(app, "imported");
    await app.press("My games");
    await look(app, "games");
    await app.press("More ways to search", "Select", "Select all");
    await look(app, "games-search");
    await app.press("Done");
    await app.page.getByText("Zoë").tap();
    await app.still();
    await app.press("1. g2?!");
    await look(app, "study");
    await app.press("Comment");
    await look(app, "comment");
    await app.press("Done");
    await app.press("Export");
    await look(app, "export");
  },

  async coach(look, app) {
    await app.open({ pace: NEVER });
    await look(app, "welcome");
    await app.press("Learn it");
    await look(app, "lesson");
    for (const squares of [["b3"], ["b2", "d2"], ["c3"]]) {
      await app.tapInSheet(...squares);
      await app.press("Next");
    }
    await app.tapInSheet("a1", "c1");
    await app.press("Try again");
    await look(app, "lesson-hole");
    await app.press("Close", "Menu", "Learn");
    await look(app, "learn");
    await app.press("Puzzles");
    await app.radio("Hard").tap();
    await look(app, "puzzles");
    await app.page.getByRole("button", { name: "Close your own hole" }).tap();
    await app.dwell();
    await app.press("Hint", "Hint");
    await look(app, "puzzle");
    await app.press("Close", "Close", "Close", "Close", "New game", "More");
    await app.page.getByRole("slider", { name: "Head start" }).fill("2");
    await app.page.getByRole("slider", { name: "Clock" }).fill("3");
    await look(app, "extras");
    await app.press("Done");
    await look(app, "extras-set");
    await app.press("Start", "Hint", "Hint");
    await look(app, "hint");

    await app.open({ fen: startFen(7, 7), moves: WHOLE_GAME });
    await look(app, "lost");
    await app.press("Review");
    await look(app, "reviewing");
    await app.button("Go through the game").waitFor({ timeout: 60_000 });
    await look(app, "summary");
    await app.press("Go through the game", "Next slip");
    await look(app, "review");
    await app.press("Try again");
    await look(app, "retry");
    await app.press("Close");
    await app.radio("Engine").tap();
    await app.page.getByText(/Depth \d\d/).waitFor({ timeout: 60_000 });
    await look(app, "analysis");
    const recent = [..."lwwwlwlwwdwlwww"].reverse().map((result, age) => {
      const score = { w: "won", l: "lost", d: "drawn" }[result];
      return { game: `${age}`, level: 6 - Math.floor(age / 3), score, counts: true };
    });
    await app.bridge.kill();
    app.store("progress.json", { results: { recent } });
    await app.open();
    await app.press("Menu", "Learn", "Progress");
    await look(app, "progress");
  },

  async local(look, app) {
    await app.open({ pace: NEVER });
    await look(app, "first");
    await app.press("New game");
    await app.radio("Gobble").tap();
    await look(app, "new-game");
    await app.press("More");
    await app.radio("Random").tap();
    await look(app, "more");
    await app.radio("Layouts").tap();
    await look(app, "layouts");
    await app.press("Start", "Menu", "Rules");
    await look(app, "rules");
    await app.press("Close", "Settings", "About");
    await app.page.getByText("preact").tap();
    await look(app, "about");

    for (const [size, fen] of Object.entries(MIDDLE_GAMES)) {
      await app.open({ fen });
      await look(app, size);
    }
    await app.open({ fen: MIDDLE_GAMES["7x7"], moves: "a5 g5 " });
    await app.tap("c5");
    await app.touch("Start", "d5");
    await look(app, "preview");
    await app.touch("Cancel");

    await app.open({ fen: LAST_MOVE });
    await app.tap("d4");
    await app.button("Next level").waitFor();
    await look(app, "end");
    await app.open({ fen: BLUE_STUCK });
    await look(app, "finish");
    await app.open({
      fen: `${RED_TRAILS} 86 60`,
      moves: "c1a1 zz ",
      preferences: { coordinates: true },
    });
    await look(app, "notices");
  },

  async party(look, app) {
    await app.open({ fen: PARTY_END, seats: PARTY, pace: NEVER, setup: { opponent: "party" } });
    await app.tap("f1");
    await look(app, "party-end");
    await app.press("Replay");
    await look(app, "party-replay");
    await app.press("Close", "New game");
    await look(app, "party-new");
    await app.radio("3 players").tap();
    await app.radio("Barriers 2").tap();
    await app.press("Start");
    await look(app, "party-three");
    await app.open({ fen: "x1g--o/3---/3---/6/6/y5 x 85 1 party", seats: PARTY, pace: NEVER });
    await app.tap("b6");
    await look(app, "party-news");
  },

  async players(look, app) {
    await app.open({ pace: NEVER, setup: { character: "trixie", autoLevel: true } });
    await app.press("New game");
    await look(app, "auto");
    await app.press("Start");
    await look(app, "character");
    await app.press("New game");
    await app.radio("Watch").tap();
    await look(app, "watch");
    await app.radio("2 players").tap();
    await app.page.getByLabel("Red’s name").fill("Ann");
    await app.page.getByLabel("Blue’s name").fill("Bartholomew");
    await app.page.getByRole("switch", { name: "Face to face" }).tap();
    await look(app, "two-players");
    await app.press("More");
    await app.page.getByRole("slider", { name: "Clock" }).fill("6");
    await app.press("Start");
    await app.tap("g2");
    await look(app, "face-to-face");
    await app.press("Menu", "Resign", "Resign");
    await look(app, "face-to-face-end");
  },

  async journey(look, app) {
    await app.open({ pace: NEVER });
    await app.press("Menu", "Journey");
    await look(app, "journey-new");
    await openStage(app, 1);
    await look(app, "stage");
    await app.press("Play");
    await look(app, "stage-game");
    await giveUp(app);
    await look(app, "stage-lost");

    await storeJourney(app, [3, 2, 3, 1, 0, 2, 3, 1, 2]);
    await app.open();
    await app.press("Journey");
    await look(app, "journey");
    await app.press("Daily challenge");
    await look(app, "daily-challenge");
    await app.press("Close");
    await openStage(app, 5);
    await look(app, "stage-head-start");
    await app.press("Close");
    await openStage(app, 1);
    await app.press("Play");
    await winByHints(app);
    await look(app, "stage-passed");

    await app.press("Menu", "Settings", "Players", "Add a player");
    await app.page.getByRole("textbox").fill("Zoë");
    await look(app, "profile-name");
    await app.press("Save");
    await look(app, "profiles");
    await app.press("Remove");
    await look(app, "profile-remove");
    await app.press("Keep", "Close", "Close");
    await look(app, "profile-menu");
  },

  async hexagons(look, app) {
    await app.open({ pace: NEVER });
    await app.press("New game", "More");
    await app.radio("Hexagons").tap();
    await look(app, "hexagons-new-game");
    await app.radio("Classic").scrollIntoViewIfNeeded();
    await look(app, "hexagons-layouts");
    await app.press("Start");
    await look(app, "hexagons-first");
    await app.open({ fen: ON_HEXAGONS, moves: "c2 b3 " });
    await app.tap("g6");
    await app.touch("Start", "f5");
    await look(app, "hexagons-preview");
    await app.touch("Cancel");
    await app.press("Hint", "Hint");
    await look(app, "hexagons-hint");
    await app.press("Menu", "Rules");
    await look(app, "hexagons-rules");
    await app.press("Close", "Editor");
    await look(app, "hexagons-editor");
    await app.press("Analyse");
    await look(app, "hexagons-analysis");
  },

  async "nearby on a phone"(look, app) {
    const insets = { top: 32, right: 0, bottom: 20, left: 0, keyboard: 0 };
    await app.open({ phone: true });
    await report(app, { type: "setInsets", insets }, { type: "setAccess", access: "unasked" });
    await look(app, "phone-game");
    await app.press("Menu", "Settings");
    await look(app, "phone-settings");
    await app.press("Close", "Close", "Nearby");
    await look(app, "phone-ask");
    await report(app, { type: "setAccess", access: "refused" });
    await look(app, "phone-refused");
    await report(app, { type: "setAccess", access: "allowed" });
    await app.press("Can’t find your friend?", "Join");
    const keyboard = Math.round(app.page.viewportSize().height * 0.48);
    await report(app, { type: "setInsets", insets: { ...insets, keyboard } });
    await look(app, "phone-keyboard");
  },

  async nearby(look, app, friend) {
    await openList(app, "Brave Otter");
    await look(app, "nearby-empty");
    await app.page.getByRole("button", { name: "Brave Otter" }).tap();
    await look(app, "nearby-rename");
    await app.press("Close");
    await app.press("Can’t find your friend?");
    await look(app, "nearby-cant-find");
    await app.press("Host");
    await look(app, "nearby-host");
    await app.press("Close", "Close", "Friend has no app");
    await look(app, "nearby-guest");
    await app.press("Close", "Can’t find your friend?", "Join");
    await look(app, "nearby-join");
    await app.press("Close", "Close");
    await openList(friend, "Golden Axolotl", { setup: { barriers: "layout" } });
    await row(app, "Invite").waitFor();
    await look(app, "nearby-list");
    await row(friend, "Invite").tap();
    await app.button("Accept").tap({ trial: true });
    await look(app, "nearby-invitation");
    await look(friend, "nearby-inviting");
    await app.press("Accept");
    await friend.tap("g2");
    await friend.press("Undo");
    await look(app, "nearby-question");
    await app.press("No", "Menu");
    await look(app, "nearby-menu");
    await app.press("Details");
    await look(app, "nearby-details");
    await app.press("Close", "Later");
    await look(app, "nearby-waiting");
    await app.press("Continue");
    await setHidden(friend, true);
    await app.button("Play the computer").waitFor();
    await look(app, "nearby-away");
    await setHidden(friend, false);
    await friend.press("Menu", "Resign");
    await look(friend, "nearby-resign");
    await friend.press("Resign");
    await look(app, "nearby-end");
    await friend.press("Rematch");
    await app.press("Accept", "Menu", "Later");
    await friend.press("Menu", "End", "End the game");
    await look(app, "nearby-ended");
    await look(friend, "nearby-no-result");
    await friend.press("Rematch");
    await app.press("Not now");
    await look(friend, "nearby-declined");
  },
};

/** Makes a test of each tour. Those of nearby play get a private network, and a friend on it. */
export function testTours(test, title, look) {
  for (const [name, tour] of Object.entries(TOURS)) {
    const nearby = ({ app, friend }) => tour(look, app, friend);
    const tag = name === "local" ? [] : "@slow";
    test(
      `${title} ${name}`,
      { tag },
      name.startsWith("nearby") ? nearby : ({ app }) => tour(look, app),
    );
  }
}
