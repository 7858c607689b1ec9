// A finished game as a picture, checked by the pixels of the file that comes out.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { expect, FRIENDS, test } from "./app";

const SHARE = "Share as a picture";
const NAME = /^ataxx-[\d-]+\.png$/;
const PATIENT = { timeout: 30_000 };
const SQUARES = "xxxxo/x-xoo/xxxoo/xox-o/xxx1o x 0 1";
const HEXAGONS = "--xxo/-xxoo/xx-oo/xoxx-/1xx-- x 0 1 hex";

const onSite = () => test.info().config.metadata.onSite;

/** The app asks where it goes, and a browser without a share sheet downloads it. */
async function savedPicture(app) {
  if (onSite()) {
    const [download] = await Promise.all([app.page.waitForEvent("download"), app.press(SHARE)]);
    expect(download.suggestedFilename()).toMatch(NAME);
    return PNG.sync.read(readFileSync(await download.path()));
  }
  app.bridge.chosenFile = join(app.dataDir, "game.png");
  await app.press(SHARE);
  await expect(app.page.getByText("The picture is saved.")).toBeAttached(PATIENT);
  expect(app.bridge.offeredName).toMatch(NAME);
  return PNG.sync.read(readFileSync(app.bridge.chosenFile));
}

/** The pieces between the players and the title, by columns, as `x` and `o`. */
function piecesIn({ data, width }) {
  const colourAt = (at) => {
    const [red, , blue] = data.subarray(4 * at, 4 * at + 3);
    return red > blue + 70 ? "x" : blue > red + 90 ? "o" : "";
  };
  const [seen, pieces] = [new Set(), []];
  for (let start = 350 * width; start < 1336 * width; start++) {
    const colour = !seen.has(start) && colourAt(start);
    if (!colour) continue;
    const patch = new Set([start]);
    for (const at of patch) {
      seen.add(at);
      for (const next of [at - 1, at + 1, at - width, at + width]) {
        if (colourAt(next) === colour) patch.add(next);
      }
    }
    if (patch.size > 2000) pieces.push({ colour, column: start % width, start });
  }
  pieces.sort((a, b) =>
    Math.abs(a.column - b.column) > 50 ? a.column - b.column : a.start - b.start,
  );
  return pieces.map(({ colour }) => colour).join("");
}

for (const [board, fen, last, theme, columns] of [
  ["squares", SQUARES, "d1", "dark", "xxxxx xxox xxxxx xoox oooxx"],
  ["hexagons", HEXAGONS, "a1", "light", "xxx xxxx xxxx xoox ooo"],
]) {
  test(`the picture shows the last position on ${board}`, async ({ app }) => {
    await app.open({ fen, preferences: { theme } });
    await app.tap(last);
    const picture = await savedPicture(app);
    expect([picture.width, picture.height]).toEqual([1080, 1440]);
    expect(piecesIn(picture)).toBe(columns.replaceAll(" ", ""));
  });
}

test("a picture that can't be saved says why, and can be tried again", async ({ app }) => {
  await app.open({ fen: SQUARES, seats: FRIENDS, moves: "d1" });
  // The notice hears of a failure as an unhandled rejection.
  app.page.removeAllListeners("pageerror");
  app.bridge.chosenFile = join(app.dataDir, "gone", "game.png");
  await app.press(SHARE);
  await expect(app.page.locator(".notice")).toContainText("That didn’t work", PATIENT);
  expect(existsSync(app.bridge.chosenFile)).toBe(false);
  expect((await savedPicture(app)).width).toBe(1080);
});

test("a browser's share sheet gets it, and only a refusal leads to a download", async ({
  app,
  page,
}) => {
  test.skip(!onSite(), "the app saves it as it does an export");
  await page.addInitScript(() => {
    window.shared = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => {
      const refusal = [null, "AbortError", "NotAllowedError"][window.shared.length];
      window.shared.push(files[0].type);
      if (refusal) throw new DOMException("", refusal);
    };
  });
  let downloads = 0;
  page.on("download", () => downloads++);
  await app.open({ fen: SQUARES, seats: FRIENDS, moves: "d1" });
  for (const times of [1, 2]) {
    await app.press(SHARE);
    await expect
      .poll(() => page.evaluate("shared"), PATIENT)
      .toEqual(Array(times).fill("image/png"));
  }
  await savedPicture(app);
  expect(downloads).toBe(1);
});
