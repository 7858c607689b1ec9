// Pictures to look at, not tests: scripts/screenshots writes them to target/screenshots.

import { join } from "node:path";
import { NEVER, test } from "./app";
import { ROOT } from "./bridge";
import { BLUE_STUCK, LAST_MOVE, MIDDLE_GAMES, RED_TRAILS, SCREENS } from "./positions";

for (const viewport of SCREENS) {
  for (const colorScheme of ["light", "dark"]) {
    const name = `${viewport.width}x${viewport.height}-${colorScheme}`;
    test.describe(() => {
      const phone = viewport.width < 1000;
      test.use({ viewport, colorScheme, isMobile: phone });

      test(name, async ({ app, page }) => {
        const shoot = async (scene) => {
          await page.waitForTimeout(150);
          await app.still();
          await page.screenshot({ path: join(ROOT, `target/screenshots/${name}-${scene}.png`) });
        };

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
    });
  }
}
