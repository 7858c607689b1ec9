// New game's first page, two people on one device, and the menu.

import { expect, NEVER, startFen, test } from "./app";
import { expectGoodLayout } from "./layout";
import { SCREENS, SPLITS_AND_TABLETS } from "./positions";

/** By how many pixels the top sheet could scroll, either way. */
const overflow = (page) =>
  page.$$eval(".top :is(.sheet-body, .options)", (all) =>
    Math.max(
      ...all.flatMap((it) => [it.scrollHeight - it.clientHeight, it.scrollWidth - it.clientWidth]),
    ),
  );

test("New game and the menu fit a small phone without scrolling", async ({ app, page }) => {
  const clock = { seconds: 300, increment: 0 };
  await app.open({ pace: NEVER, setup: { clock, headStart: -1, colour: "blue" } });
  for (const screen of SCREENS.slice(0, 2)) {
    await page.setViewportSize(screen);
    await app.press("New game");
    for (const kind of ["2 players", "3 or 4", "Watch", "1 player"]) {
      await app.radio(kind).tap();
      expect(await overflow(page), `${kind} at ${screen.width}`).toBe(0);
    }
    await app.press("Close", "Menu");
    expect(await overflow(page)).toBe(0);
    await app.press("Close");
  }
});

test("a character is picked by its face at any level, and can be silenced", async ({
  app,
  page,
}) => {
  await app.open({ pace: NEVER });
  await app.press("New game");
  await expect(page.locator(".faces .portrait")).toHaveCount(9);
  await app.radio("Brick").tap();
  await expect(page.getByText("Builds walls")).toBeVisible();
  await page.getByRole("slider", { name: "Level" }).fill("11");
  await app.press("Start");
  await expect(page.locator(".player.blue")).toContainText("BrickLevel 11");
  await expect(page.locator('.player.blue [data-character="brick"]')).toBeVisible();
  await expect(page.locator(".scoreboard")).toContainText("Brick says");

  await app.press("Menu", "Settings");
  await page.getByRole("switch", { name: "Characters talk" }).tap();
  await app.press("Close", "Rematch");
  await expect(page.locator(".player.red")).toContainText("Brick");
  await expect(page.locator(".speech")).toHaveCount(0);

  await app.press("New game");
  await app.radio("Computer").tap();
  await app.press("Start");
  await expect(page.locator(".player.blue")).toContainText("ComputerLevel 11");
});

test("each picture starts its board, and one from More keeps its place", async ({ app }) => {
  const board = async () => (await app.state()).game.board;
  await app.open({ pace: NEVER });
  for (const [name, expected] of [
    ["5×5", { width: 5, height: 5 }],
    ["Hexagon", { tiling: "hexagons", width: 9 }],
    ["10×10", { tiling: "squares", width: 10, height: 10 }],
    ["Barriers", { width: 7, cells: expect.arrayContaining(["barrier"]) }],
  ]) {
    await app.press("New game");
    await app.radio(name).tap();
    await app.press("Start");
    expect(await board()).toMatchObject(expected);
  }
  await app.press("New game");
  await app.radio("7×7").tap();
  await app.press("More", "More Width", "Close");
  await expect(app.radio("8×7")).toBeChecked();
  await app.radio("Hexagon").tap();
  await app.radio("8×7").tap();
  await app.press("Start");
  expect((await app.state()).game.fen).toBe(startFen(8, 7));
});

test("any clock can be set, and what is set under More shows on the first page", async ({
  app,
  page,
}) => {
  const clock = page.getByRole("slider", { name: "Clock" });
  const field = (name) => page.getByRole("textbox", { name, exact: true });
  await app.open({ pace: NEVER });
  await app.press("New game", "More");
  await clock.fill("6");
  await expect(clock).toHaveAttribute("aria-valuetext", "5 min + 0 s");
  for (const [minutes, seconds, increment, said] of [
    ["999", "5", "999", "180 min + 180 s"],
    ["0", "0", "x0", "1 s + 0 s"],
    ["7", "30", "4", "7 min 30 s + 4 s"],
  ]) {
    await field("Minutes").fill(minutes);
    await field("Seconds").fill(seconds);
    await field("Seconds a move").fill(increment);
    await expect(clock).toHaveAttribute("aria-valuetext", said);
  }
  await page.getByRole("slider", { name: "Head start" }).fill("-1");
  await app.radio("Blue").tap();
  await app.press("Done");
  await expect(app.button("More")).toHaveAccessibleDescription(
    "You play blue · Clock 7 min 30 s + 4 s · Computer +1",
  );
  await app.press("Start");
  expect((await app.state()).game.extras.timeControl).toEqual({ seconds: 450, increment: 4 });
});

test("two people keep their names, their score and their edges through a rematch", async ({
  app,
  page,
}) => {
  const [near, far] = [page.locator(".edge.near"), page.locator(".edge.far")];
  await app.open({ setup: { clock: { seconds: 300, increment: 0 } } });
  await app.press("New game");
  await app.radio("2 players").tap();
  await page.getByLabel("Red’s name").fill("Ann");
  await page.getByLabel("Blue’s name").fill("<b>Bob</b>");
  await page.getByRole("switch", { name: "Face to face" }).tap();
  await app.press("Start");
  await expect(far).toHaveCSS("transform", "matrix(-1, 0, 0, -1, 0, 0)");
  await expect(far.getByRole("timer", { name: "Blue’s clock" })).toHaveText("5:00");
  await app.tap("g2");
  await expect(app.status()).toHaveText("<b>Bob</b> to move");

  await app.press("Menu", "Resign", "Resign");
  await expect(page.getByRole("alert")).toContainText("Ann wins");
  for (const screen of [...SPLITS_AND_TABLETS, ...SCREENS]) {
    await page.setViewportSize(screen);
    await expectGoodLayout(app);
  }
  await app.press("Rematch");
  await app.open();
  await expect(near.locator(".player.blue")).toContainText("AnnWon 1");
  await expect(far.locator(".player.red")).toContainText("<b>Bob</b>Won 0");
  await app.press("Menu", "My games");
  await expect(page.locator(".games .entry").last()).toContainText("Ann – <b>Bob</b>Ann won");
});

test("the menu shows the daily puzzle, and only what can be done to this game", async ({
  app,
  page,
}) => {
  const actions = page.locator(".actions button");
  await app.open({ fen: startFen(7, 7), moves: "g2 a2 " });
  await app.press("Menu", "Daily puzzle");
  await expect(page.getByRole("dialog", { name: "Puzzle" })).toContainText("You play");
  await app.press("Close");
  await expect(actions).toHaveText(["Rematch", "Resign", "Analyse", "Editor"]);
  await app.press("Resign", "Resign", "Menu");
  await expect(actions).toHaveText(["Review", "Analyse", "Editor"]);
});
