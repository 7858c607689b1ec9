// Pictures to look at, not tests: scripts/screenshots writes them to target/screenshots.

import { join } from "node:path";
import { NEVER } from "./app";
import { ROOT } from "./bridge";
import { openList, row, setHidden, test } from "./lan";
import { BLUE_STUCK, LAST_MOVE, MIDDLE_GAMES, RED_TRAILS, SCREENS } from "./positions";

for (const viewport of SCREENS) {
  for (const colorScheme of ["light", "dark"]) {
    const name = `${viewport.width}x${viewport.height}-${colorScheme}`;
    test.describe(() => {
      const phone = viewport.width < 1000;
      test.use({ viewport, colorScheme, isMobile: phone });

      const camera = (app) => async (scene) => {
        await app.page.waitForTimeout(150);
        await app.still();
        await app.page.screenshot({ path: join(ROOT, `target/screenshots/${name}-${scene}.png`) });
      };

      test(`${name} local`, async ({ app }) => {
        const shoot = camera(app);
        await app.open({ pace: NEVER });
        await shoot("first");
        await app.press("New game");
        await app.radio("Random").tap();
        await shoot("new-game");
        await app.radio("Layouts").tap();
        await shoot("layouts");
        await app.press("Close", "Menu");
        await shoot("menu");
        await app.press("Rules");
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

      test(`${name} nearby`, async ({ app, friend }) => {
        const [shoot, shootFriend] = [camera(app), camera(friend)];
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
