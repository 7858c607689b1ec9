// Three and four players round one device.

import { expect, HUMAN, NEVER, test } from "./app";
import { expectGoodLayout, expectGoodSheet } from "./layout";
import { PARTY, PARTY_END, PARTY_START, SCREENS, SPLITS_AND_TABLETS } from "./positions";

const PEOPLE = { red: HUMAN, blue: HUMAN, green: HUMAN, yellow: HUMAN };
const game = async (app) => (await app.state()).game;
const toMove = (page) => page.locator('.seat[aria-current="true"]');

test("New game seats people and computers, and the turn goes round", async ({ app, page }) => {
  await app.open();
  await app.press("New game");
  await app.radio("3 or 4").tap();
  await page.getByLabel("Red’s name").fill("Ann");
  await page.getByLabel("Who plays blue").selectOption("Expert");
  await page.getByLabel("Who plays green").selectOption("Person");
  await page.getByLabel("Green’s name").fill("<b>Cy</b>");
  await app.press("Less Size", "Less Size", "Start");
  expect((await game(app)).fen).toBe(PARTY_START);
  await expect(page.locator(".seat .name")).toHaveText(["Ann", "Blue", "<b>Cy</b>", "Yellow"]);
  await expect(page.locator(".seat small")).toHaveText(["", "Expert", "", "Easy"]);
  await expect(app.square("a1")).toHaveAttribute("aria-label", /^a1, yellow/);
  await expect(app.status()).toContainText("Ann to move");

  await app.tap("b6");
  await expect(app.status()).toContainText("<b>Cy</b> to move");
  await expect(toMove(page)).toHaveClass(/green/);
  await app.press("Hint");
  await expect(app.status()).toContainText("Try the piece on f1");
  await app.press("Undo");
  expect((await game(app)).fen).toBe(PARTY_START);
});

test("three play on a hexagon, with the barriers of the picture", async ({ app, page }) => {
  await app.open({ pace: NEVER });
  await app.press("New game");
  await app.radio("3 or 4").tap();
  await app.radio("3 players").tap();
  await expect(page.getByRole("combobox")).toHaveCount(3);
  await app.radio("Barriers 1").tap();
  await app.press("Start");
  await app.expectPieces("green", "d1 d7");
  await app.expectPieces("barrier", "c3 c4 d3 d4 d5 e4 e5");
  await app.press("Menu");
  await expect(page.locator(".actions .tile")).toHaveText(["Rematch", "Replay"]);
});

test("it says who is skipped and who is out, and resumes after a kill", async ({ app, page }) => {
  await app.open({ fen: "x1g--o/3---/3---/6/6/y5 x 0 1 party", seats: PEOPLE });
  await app.tap("b6");
  await expect(app.status()).toHaveText(
    "Yellow to moveGreen is out · Blue has no move and is skipped",
  );
  await expect(page.getByText(/Red clones to b6 and takes 1: c6\./)).toContainText(
    "Red 3, blue 1, green 0, yellow 1.",
  );
  await app.open();
  await expect(page.locator(".seat small")).toHaveText(["", "No move", "Out", ""]);
  await expect(toMove(page)).toHaveClass(/yellow/);
});

test("it ends with everyone's place, and the next colour begins the rematch", async ({
  app,
  page,
}) => {
  await app.open({ fen: PARTY_END, seats: PARTY });
  await app.tap("f1");
  await expect(page.getByRole("alert")).toContainText("Ann wins");
  await expect(page.locator(".ranking li")).toHaveText([
    "1st Ann",
    "2nd Bartholomew",
    "3rd Green",
    "3rd Yellow",
  ]);
  await app.press("Replay");
  await expect(page.locator(".top .tally")).toHaveCount(4);
  await expect(page.locator(".top").getByRole("radio")).toHaveCount(0);
  await app.press("Close", "Menu", "My games");
  await expect(page.locator(".games .entry")).toContainText("Ann – Bartholomew – Green – Yellow");
  await expect(page.locator(".games .entry")).toContainText("Ann won");

  await app.open({ fen: PARTY_START, seats: PARTY });
  await app.press("Menu", "Rematch");
  await expect(app.status()).toContainText("Bartholomew to move");
});

test("a tie for first place is shared", async ({ app, page }) => {
  const fen = "xxgggg/xxgggg/oooogg/oooooo/oooxxo/xxxxx1 x 0 42 party";
  await app.open({ fen, seats: PEOPLE });
  await app.tap("f1");
  await expect(page.getByRole("alert")).toContainText("First place is shared");
  await expect(page.locator(".ranking b")).toHaveText(["1st", "1st", "3rd", "4th"]);
});

test("an imported game is replayed move by move, with each in its colour", async ({
  app,
  page,
}) => {
  await app.open({ pace: NEVER });
  await app.press("Menu", "My games", "Import");
  await page.getByRole("textbox").fill(`[FEN "${PARTY_START}"]\n1. b6 2. e6 3. f1d3 4. a2 *`);
  await app.press("Import");
  await expect(app.button("3. f1d3")).toHaveClass("green");
  await app.press("3. f1d3");
  await expect(app.inSheet("d3")).toHaveAttribute("aria-label", /^d3, green/);
  await expect(app.inSheet("a2")).toHaveAttribute("aria-label", /^a2, empty/);
});

test("any two pieces differ in outline at least as much as red and blue do", async ({
  app,
  page,
}) => {
  await app.open({ fen: PARTY_START, seats: PEOPLE });
  const outlines = await page.$$eval(".seat img", (images) =>
    Promise.all(
      images.map(async (image) => {
        await image.decode();
        const canvas = Object.assign(document.createElement("canvas"), { width: 40, height: 40 });
        const context = canvas.getContext("2d");
        context.drawImage(image, 0, 0, 40, 40);
        const { data } = context.getImageData(0, 0, 40, 40);
        return Array.from({ length: 1600 }, (_, pixel) => data[4 * pixel + 3] > 200);
      }),
    ),
  );
  expect(outlines).toHaveLength(4);
  const difference = (one, other) => one.filter((it, pixel) => it !== other[pixel]).length;
  const [red, blue] = outlines;
  expect(difference(red, blue)).toBeGreaterThan(100);
  for (const [index, one] of outlines.entries()) {
    for (const other of outlines.slice(index + 1)) {
      expect(difference(one, other)).toBeGreaterThanOrEqual(difference(red, blue));
    }
  }
});

test("the game, its end and New game fit every screen", async ({ app, page }) => {
  await app.open({ fen: PARTY_END, seats: PARTY, setup: { opponent: "party" } });
  const onEveryScreen = async (check) => {
    for (const screen of [...SCREENS, ...SPLITS_AND_TABLETS]) {
      await page.setViewportSize(screen);
      await check(app);
    }
  };
  await onEveryScreen(expectGoodLayout);
  await app.tap("f1");
  await expect(page.locator(".end-card")).toBeVisible();
  await onEveryScreen(expectGoodLayout);
  await app.press("New game");
  await onEveryScreen(expectGoodSheet);
});
