import axe from "axe-core";
import { expect, FRIENDS, NEVER, startFen } from "./app";
import { test } from "./lan";
import {
  contrastFaults,
  enlargeLetters,
  enlargeText,
  forcedColourFaults,
  reflowFaults,
} from "./legibility";
import { BLUE_STUCK, MIDDLE_GAMES, WHOLE_GAME } from "./positions";
import { testTours } from "./tours";

test.describe.configure({ timeout: 240_000 });

async function axeFaults(page) {
  if (!(await page.evaluate(() => !!window.axe))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const options = { resultTypes: ["violations"], rules: { "target-size": { enabled: true } } };
    const { violations } = await window.axe.run(options);
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html }) => `${id}: ${html.slice(0, 100)}`),
    );
  });
}

testTours(test, "axe-core, contrast and large text on the tour:", async (app, scene) => {
  const { page } = app;
  await app.dwell();
  // Else a review could end between the reading of a text's colour and the picture behind it.
  const release = app.bridge.hold();
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    await app.still();
    const faults = [...(await axeFaults(page)), ...(await contrastFaults(page))];
    expect.soft(faults, `${scene}, ${colorScheme}`).toEqual([]);
  }
  await page.emulateMedia({ forcedColors: "active" });
  await app.still();
  expect.soft(await forcedColourFaults(page), `${scene}, forced colours`).toEqual([]);
  await page.emulateMedia({ forcedColors: "none" });
  await enlargeText(page, true);
  expect.soft(await reflowFaults(page), `${scene}, at 200%`).toEqual([]);
  await enlargeText(page, false);
  release();
});

test("with reduced motion nothing moves", async ({ app, page }) => {
  app.haste = 1;
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open({ fen: BLUE_STUCK });
  await page.evaluate(() => {
    window.moved = [];
    const watch = () => {
      window.moved.push(
        ...document
          .getAnimations()
          .filter((it) => it.playState === "running" && it.effect.getTiming().duration > 0),
      );
      requestAnimationFrame(watch);
    };
    watch();
  });
  await app.press("Finish", "Rematch", "Menu", "Rules", "Learn strategy", "Hint", "Close");
  expect(await page.evaluate(() => window.moved.length)).toBe(0);
});

test("with forced colours the board, the buttons and the choices still show", async ({
  app,
  page,
}) => {
  await page.emulateMedia({ forcedColors: "active" });
  await app.open({ fen: MIDDLE_GAMES["7x7"], seats: FRIENDS });
  const looks = async (...locators) => {
    await app.still();
    const pictures = [];
    for (const locator of locators) pictures.push((await locator.screenshot()).toString("base64"));
    return new Set(pictures).size;
  };
  await app.tap("c5");
  expect(await looks(...["a7", "g7", "c6", "g5", "d5", "d7"].map((name) => app.square(name)))).toBe(
    6,
  );
  await app.press("Menu", "Settings");
  for (const control of [page.getByRole("switch", { name: "Sound" }), app.radio("Dark")]) {
    await control.scrollIntoViewIfNeeded();
    const before = await control.screenshot();
    await control.tap();
    await app.still();
    expect((await control.screenshot()).equals(before)).toBe(false);
  }
});

test("the game is laid out for large text on the smallest phone too", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open({
    fen: startFen(10, 10),
    pace: NEVER,
    more: { clock: { seconds: 1800, increment: 0 } },
  });
  await enlargeText(page, true);
  expect(await reflowFaults(page)).toEqual([]);
});

test("at 320 px no size of text runs the labels together or cuts off a count", async ({
  app,
  page,
}) => {
  const narrowestGap = () =>
    page.$$eval(".controls .tile", (tiles) => {
      const labels = tiles.map((tile) => {
        const range = document.createRange();
        range.selectNode(tile.lastChild);
        return range.getBoundingClientRect();
      });
      const gaps = labels
        .slice(1)
        .map(({ left, top }, before) =>
          top === labels[before].top ? left - labels[before].right : Infinity,
        );
      return Math.min(...gaps) / labels[0].height;
    });
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open({ fen: startFen(7, 7), moves: WHOLE_GAME, preferences: { animation: false } });
  for (const open of [
    async () => {},
    () => app.press("Menu"),
    () => app.press("Editor"),
    () => app.press("Close", "My games").then(() => page.locator(".games .entry").tap()),
  ]) {
    await open();
    for (const percent of [108, 115, 130, 200, 100]) {
      await enlargeLetters(page, percent);
      await expect.poll(() => reflowFaults(page), `${percent}%`).toEqual([]);
      expect(await narrowestGap(), `${percent}%`).toBeGreaterThan(0.6);
    }
  }
});

test("About names the version and the licences", async ({ app, page }) => {
  await app.open({ fen: startFen(7, 7) });
  await app.press("Menu", "Settings", "About");
  await expect(page.getByRole("heading", { name: /^Ataxx \d+\.\d+/ })).toBeVisible();
  await page.getByText("preact (MIT)").tap();
  await expect(page.locator("details[open]")).toContainText("Permission is hereby granted");
});
