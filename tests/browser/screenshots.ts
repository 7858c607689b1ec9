// Pictures to look at, not tests: scripts/screenshots writes them to target/screenshots.

import { join } from "node:path";
import { ROOT } from "./bridge";
import { test } from "./lan";
import { enlargeText } from "./legibility";
import { MIDDLE_GAMES, SCREENS, SPLITS_AND_TABLETS } from "./positions";
import { testTours } from "./tours";
import { speak } from "./words";

const camera = (name) => async (app, scene) => {
  await app.dwell();
  await app.page.screenshot({ path: join(ROOT, `target/screenshots/${name}-${scene}.png`) });
};

test("split screens and tablets", async ({ app, page }) => {
  await app.open({ fen: MIDDLE_GAMES["7x7"] });
  const scenes = { game: [], menu: ["Menu"], end: ["Resign", "Resign"], "new-game": ["New game"] };
  for (const [scene, presses] of Object.entries(scenes)) {
    await app.press(...presses);
    for (const screen of SPLITS_AND_TABLETS) {
      await page.setViewportSize(screen);
      await camera(`split-${screen.width}x${screen.height}`)(app, scene);
    }
  }
});

for (const viewport of [...SCREENS, SPLITS_AND_TABLETS[0]]) {
  for (const colorScheme of ["light", "dark"]) {
    const name = `${viewport.width}x${viewport.height}-${colorScheme}`;
    test.describe(() => {
      const phone = viewport.width < 1000;
      test.use({ viewport, colorScheme, isMobile: phone });

      testTours(test, name, camera(name));
    });
  }
}

testTours(test, "languages", async (app, scene) => {
  for (const language of ["de", "ja", "hi", "ar"]) {
    await speak(app.page, language);
    await camera(language)(app, scene);
  }
  await speak(app.page, "en");
});

test.describe(() => {
  test.use({ forcedColors: "active", colorScheme: "dark" });
  testTours(test, "forced-colours", camera("forced-colours"));
});

testTours(test, "large-text", async (app, scene) => {
  await enlargeText(app.page, true);
  await camera("large-text")(app, scene);
  await enlargeText(app.page, false);
});
