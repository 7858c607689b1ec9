import { expect, FRIENDS, NEVER, test } from "./app";
import { expectGoodLayout } from "./layout";
import { CLASSIC } from "./positions";

const fen = async (app) => (await app.state()).game.fen;
const focused = (app) => app.page.evaluate(() => document.activeElement.dataset.square);

test("New game offers the classic board, with a corner at the top and cells fit for a finger", async ({
  app,
}) => {
  await app.open({ pace: NEVER });
  await app.press("New game", "More");
  await app.radio("Hexagons").tap();
  await expect(app.radio("Classic")).toBeChecked();
  await expect(app.radio("Pillars")).toHaveCount(0);
  await app.press("Start");
  expect(await fen(app)).toBe(CLASSIC);
  await expect(app.page.getByRole("gridcell")).toHaveCount(61);
  await expect(app.status()).toContainText("Tap a cell next to a red piece");
  await app.expectPieces("barrier", "d5 e4 f6");
  await expectGoodLayout(app);

  const [top, bottom, below] = await Promise.all(["e9", "e1", "e8"].map((it) => app.centre(it)));
  expect(top.x).toBeCloseTo(bottom.x);
  expect(bottom.y - top.y).toBeCloseTo(8 * (below.y - top.y));
  // From corner to corner, a hexagon is this much wider than high.
  expect(((below.y - top.y) * 2) / Math.sqrt(3)).toBeGreaterThanOrEqual(40);

  await app.press("New game", "More", "Less Size", "Less Size", "Start");
  expect(await fen(app)).toBe("--x1o/-4/o3x/4-/x1o-- x 0 1 hex");
});

test("taps and drags move by six neighbours, right up to a cell's slanting edge", async ({
  app,
}) => {
  await app.open({ fen: "---x2o/--5/-6/o2x3/3oo1-/5--/x2o--- x 0 1 hex", seats: FRIENDS });
  await app.tap("d4");
  await app.expectMarked('[data-role="clone"]', "c3 c4 d5 e4 e5");
  await app.touch("Start", "e4");
  await app.expectMarked('[data-preview="capture"]', "d3 e3");
  await app.touch("Cancel");

  const [from, to] = [await app.centre("e5"), await app.centre("e4")];
  const beside = await app.centre("f5");
  // Near the corner where the three meet.
  const mix = (axis) => 0.3 * from[axis] + 0.4 * to[axis] + 0.3 * beside[axis];
  await app.tap({ x: mix("x"), y: mix("y") });
  await app.expectPieces("red", "a1 d3 d4 d7 e3 e4");
  await app.dwell();
  await app.drag("a4", "c4");
  await app.expectPieces("blue", "c4 d1 d4 g7");
});

test("the arrow keys reach every cell, and Left undoes Right", async ({ app, page }) => {
  await app.open({ fen: CLASSIC, seats: FRIENDS });
  await app.square("a3").focus();
  const walk = async (...keys) => {
    const way = [];
    for (const key of keys) {
      await page.keyboard.press(key);
      way.push(await focused(app));
    }
    return way.join(" ");
  };
  expect(await walk("ArrowRight", "ArrowRight", "ArrowLeft", "ArrowLeft")).toBe("b4 c4 b4 a3");
  expect(await walk("End", "PageUp", "ArrowUp", "ArrowRight", "Home", "PageDown")).toBe(
    "i7 i9 i9 i9 a5 a1",
  );
  await walk("ArrowUp", "Enter");
  await expect(page.getByRole("gridcell", { name: "a2, red" })).toBeFocused();
});

test("the editor mirrors and resizes a hexagon, and New game takes it", async ({ app }) => {
  await app.open({ fen: CLASSIC, pace: NEVER });
  await app.press("Menu", "Editor", "Clear");
  await app.tapInSheet("f7");
  await app.radio("Red").first().tap();
  await app.tapInSheet("e7");
  await app.press("Less Size", "Play");
  await expect(app.radio("This board")).toBeChecked();
  await app.press("Start");
  expect(await fen(app)).toBe("---x2o/--1x-2/-1-4/o5x/4-1-/2-o1--/x2o--- x 0 1 hex");
});

test("Progress and the rules open on the tiling that is being played", async ({ app, page }) => {
  await app.open({ fen: CLASSIC, pace: NEVER });
  await app.tap("b2");
  await app.press("Menu", "Resign", "Resign", "Menu", "Learn", "Progress");
  await expect(page.locator(".progress li")).toHaveCount(1);
  await app.radio("Squares").tap();
  await expect(page.locator(".progress li")).toHaveCount(0);
  await app.press("Close", "Close", "Rules");
  await expect(page.locator(".rules .mini-board").first().locator("polygon.well")).toHaveCount(7);
});
