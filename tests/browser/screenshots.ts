// Pictures to look at, not tests: scripts/screenshots writes them to target/screenshots.

import { join } from "node:path";
import { NEVER, startFen } from "./app";
import { ROOT } from "./bridge";
import { openList, row, setHidden, test } from "./lan";
import { report } from "./phone";
import {
  ANNOTATED,
  BLUE_STUCK,
  LAST_MOVE,
  MIDDLE_GAMES,
  RED_TRAILS,
  SCREENS,
  SPLITS_AND_TABLETS,
  WHOLE_GAME,
} from "./positions";

const camera = (app, name) => async (scene) => {
  await app.page.waitForTimeout(150);
  await app.still();
  await app.page.screenshot({ path: join(ROOT, `target/screenshots/${name}-${scene}.png`) });
};

test("split screens and tablets", async ({ app, page }) => {
  await app.open({ fen: MIDDLE_GAMES["7x7"] });
  const scenes = { game: [], menu: ["Menu"], end: ["Resign"], "new-game": ["New game"] };
  for (const [scene, presses] of Object.entries(scenes)) {
    await app.press(...presses);
    for (const screen of SPLITS_AND_TABLETS) {
      await page.setViewportSize(screen);
      await camera(app, `split-${screen.width}x${screen.height}`)(scene);
    }
  }
});

for (const viewport of [...SCREENS, SPLITS_AND_TABLETS[0]]) {
  for (const colorScheme of ["light", "dark"]) {
    const name = `${viewport.width}x${viewport.height}-${colorScheme}`;
    test.describe(() => {
      const phone = viewport.width < 1000;
      test.use({ viewport, colorScheme, isMobile: phone });

      test(`${name} library`, async ({ app, page }) => {
        const shoot = camera(app, name);
        await app.open({ fen: MIDDLE_GAMES["7x7"], moves: "a5 g5 ", pace: NEVER });
        await app.press("Menu");
        await shoot("menu");
        await app.press("Editor");
        await shoot("editor");
        await app.press("Play");
        await shoot("edited");
        await app.press("Close", "Menu", "My games", "Import");
        await page.getByRole("textbox").fill(`${ANNOTATED}\n1. g2 a2 1/2-1/2\n1. d4 *`);
        await shoot("import");
        await app.press("Import");
        await shoot("imported");
        await app.press("My games");
        await shoot("games");
        await page.getByText("Zoë").tap();
        await app.still();
        await app.press("1. g2?!");
        await shoot("replay");
        await app.press("Export");
        await shoot("export");
      });

      test(`${name} coach`, async ({ app, page }) => {
        const shoot = camera(app, name);
        await app.open({ pace: NEVER });
        await shoot("welcome");
        await app.press("Learn it");
        await shoot("lesson");
        for (const squares of [["b3"], ["b2", "d2"], ["c3"]]) {
          await app.tapInSheet(...squares);
          await app.press("Next");
        }
        await app.tapInSheet("a1", "c1");
        await app.press("Try again");
        await shoot("lesson-hole");
        await app.press("Close", "Menu", "Puzzles");
        await app.radio("Hard").tap();
        await shoot("puzzles");
        await app.press("Puzzle 3", "Hint", "Hint");
        await shoot("puzzle");
        await app.press("Close", "Close", "Close", "New game");
        await page.getByRole("slider", { name: "Head start" }).fill("2");
        await page.getByRole("slider", { name: "Clock" }).fill("3");
        await shoot("extras");
        await app.press("Start", "Hint", "Hint");
        await shoot("hint");

        await app.open({ fen: startFen(7, 7), moves: WHOLE_GAME });
        await shoot("lost");
        await app.press("Review");
        await shoot("reviewing");
        await app.button("Turning point").tap({ timeout: 60_000 });
        await shoot("review");
        await app.press("Try again");
        await shoot("retry");
        await app.press("Close", "Analyse");
        await shoot("analysis");
        await app.press("Close", "Close", "Menu", "Progress");
        await shoot("progress");
      });

      test(`${name} local`, async ({ app }) => {
        const shoot = camera(app, name);
        await app.open({ pace: NEVER });
        await shoot("first");
        await app.press("New game");
        await app.radio("Random").tap();
        await shoot("new-game");
        await app.radio("Layouts").tap();
        await shoot("layouts");
        await app.press("Close", "Menu", "Rules");
        await shoot("rules");

        for (const [size, fen] of Object.entries(MIDDLE_GAMES)) {
          await app.open({ fen });
          await shoot(size);
        }
        await app.open({ fen: MIDDLE_GAMES["7x7"], moves: "a5 g5 " });
        await app.tap("c5");
        await app.touch("Start", "d5");
        await shoot("preview");
        await app.touch("Cancel");

        await app.open({ fen: LAST_MOVE });
        await app.tap("d4");
        await app.button("Next level").waitFor();
        await shoot("end");
        await app.open({ fen: BLUE_STUCK });
        await shoot("finish");
        await app.open({
          fen: `${RED_TRAILS} 86 60`,
          moves: "c1a1 zz ",
          preferences: { coordinates: true },
        });
        await shoot("notices");
      });

      test(`${name} nearby on a phone`, async ({ app, friend: _ }) => {
        const shoot = camera(app, name);
        const insets = { top: 32, right: 0, bottom: 20, left: 0, keyboard: 0 };
        await app.open({ phone: true });
        await report(app, { type: "setInsets", insets }, { type: "setAccess", access: "unasked" });
        await shoot("phone-game");
        await app.press("Menu");
        await shoot("phone-menu");
        await app.press("Close", "Nearby");
        await shoot("phone-ask");
        await report(app, { type: "setAccess", access: "refused" });
        await shoot("phone-refused");
        await report(app, { type: "setAccess", access: "allowed" });
        await app.press("Join");
        const keyboard = Math.round(viewport.height * 0.48);
        await report(app, { type: "setInsets", insets: { ...insets, keyboard } });
        await shoot("phone-keyboard");
      });

      test(`${name} nearby`, async ({ app, friend }) => {
        const [shoot, shootFriend] = [camera(app, name), camera(friend, name)];
        await openList(app, "Brave Otter");
        await shoot("nearby-empty");
        await app.press("Host");
        await shoot("nearby-host");
        await app.press("Close", "Join");
        await shoot("nearby-join");
        await app.press("Close");
        await openList(friend, "Golden Axolotl", { setup: { barriers: "layout" } });
        await row(app, "Invite").waitFor();
        await shoot("nearby-list");
        await row(friend, "Invite").tap();
        await app.button("Accept").tap({ trial: true });
        await shoot("nearby-invitation");
        await shootFriend("nearby-inviting");
        await app.press("Accept");
        await friend.tap("g2");
        await friend.press("Take back");
        await shoot("nearby-question");
        await app.press("No", "Menu");
        await shoot("nearby-menu");
        await app.press("Details");
        await shoot("nearby-details");
        await app.press("Close", "Later");
        await shoot("nearby-waiting");
        await app.press("Continue");
        await setHidden(friend, true);
        await app.button("Play the computer").waitFor();
        await shoot("nearby-away");
        await setHidden(friend, false);
        await friend.press("Menu", "Resign");
        await shootFriend("nearby-resign");
        await friend.press("Resign");
        await shoot("nearby-end");
        await friend.press("Rematch");
        await app.press("Accept", "Menu", "Later");
        await friend.press("Menu", "End", "End the game");
        await shoot("nearby-ended");
        await shootFriend("nearby-no-result");
        await friend.press("Rematch");
        await app.press("Not now");
        await shootFriend("nearby-declined");
      });
    });
  }
}
