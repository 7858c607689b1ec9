import { readdirSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, FRIENDS, NEVER, startFen, test } from "./app";
import { BLUE_STUCK, LAST_MOVE, RED_TRAILS } from "./positions";

const controls = (page) => page.getByRole("navigation").getByRole("button");

test("the app opens straight into a game, with a prompt and five controls", async ({
  app,
  page,
}) => {
  await app.open();
  await expect(page.getByRole("gridcell")).toHaveCount(49);
  await expect(app.square("a7")).toHaveAttribute("aria-label", "a7, red");
  await expect(app.square("b7")).toHaveAttribute("aria-label", "b7, empty");
  await expect(app.square("g7")).toHaveAttribute("aria-label", "g7, blue");
  await expect(app.status()).toHaveText(
    "Win by ending with the most pieces" + "Tap a square next to a red piece",
  );
  await expect(page.locator(".player")).toHaveText(["YouRed2", "ComputerLevel 22"]);
  await expect(controls(page)).toHaveText(["Hint", "Undo", "Nearby", "New game", "Menu"]);
  // The other two belong to the offer of the tutorial.
  await expect(page.getByRole("button")).toHaveCount(7);
});

test("a whole game by touch ends on the score that the board shows", async ({ app, page }) => {
  await app.open({ setup: { width: 5, height: 5 } });
  for (let { game } = await app.state(); !game.result; { game } = await app.state()) {
    const [best] = game.targets.toSorted((a, b) => b.captures.length - a.captures.length);
    if (!best) continue;
    const shown = () =>
      page.$$eval(".square > .piece:first-child", (all) => all.map((piece) => piece.dataset.cell));
    await expect.poll(shown).toEqual(game.board.cells);
    await app.drag(best.cloneFrom[0] ?? best.jumpFrom[0], best.to);
    await expect.poll(async () => (await app.state()).game.request).not.toBe(game.request);
  }
  await expect(app.button("Rematch")).toBeVisible();
  const counts = await Promise.all(
    ["red", "blue"].map((side) => page.locator(`[data-square][aria-label$="${side}"]`).count()),
  );
  const score = await page.locator(".score").textContent();
  expect(score.split("–").map(Number).sort()).toEqual(counts.sort());
});

test("a win gives the score and the reason, and offers the next level", async ({ app, page }) => {
  await app.open({ fen: LAST_MOVE, pace: NEVER });
  await app.tap("d4");
  await expect(page.getByRole("alert")).toHaveText("You win!The board is full34–15");
  await expect(page.locator(".end-card")).toHaveAttribute("data-won", "true");
  await app.press("Next level");
  await expect(page.locator(".player.blue")).toContainText("Level 3");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("unreachable empty squares end the game at once", async ({ app, page }) => {
  await app.open({ fen: "7/7/7/7/-------/-------/xxxxooo x 0 1", seats: FRIENDS });
  await expect(page.getByRole("alert")).toHaveText("Red winsNobody can move4–3");
});

test("a pass is told, and the countdown runs to a draw without offering Finish", async ({
  app,
  page,
}) => {
  await app.open({ fen: `${RED_TRAILS} 96 60` });
  await expect(app.status()).toContainText("Draw in 4 turns");
  await app.drag("c1", "a1");
  await expect(app.status()).toContainText("Computer has no move and passes");
  await expect(app.status()).toContainText("Draw in 2 turns");
  await expect(app.button("Finish")).toHaveCount(0);
  await app.drag("a1", "c1");
  await expect(page.getByRole("alert")).toContainText("Draw100 turns without a clone");
});

test("Finish fills the board, and one Undo takes it all back", async ({ app, page }) => {
  await app.open({ fen: BLUE_STUCK });
  const before = await app.holding("red");
  await app.press("Finish");
  await expect(page.getByRole("alert")).toContainText("24–1");
  await app.press("Undo");
  await app.expectPieces("red", before);
  await app.press("Finish", "Undo");
  await expect(app.button("Finish")).toBeVisible();
  await app.still();
  await app.expectPieces("red", before);
});

test("undo, redo, resign and rematch", async ({ app, page }) => {
  await app.open();
  await expect(app.button("Undo")).toBeDisabled();
  await app.tap("b7");
  await expect(app.status()).toHaveText("Your turn");
  const blue = await app.holding("blue");
  await app.press("Undo");
  await app.expectPieces("blue", "a1 g7");
  const undoPlace = await app.button("Undo").boundingBox();
  await expect(controls(page)).toHaveText(["Hint", "Undo", "Redo", "New game", "Menu"]);
  await app.press("Redo");
  await expect(app.button("Nearby")).toBeVisible();
  expect(await app.button("Undo").boundingBox()).toEqual(undoPlace);
  await app.expectPieces("blue", blue);

  await app.press("Menu", "Resign", "Resign");
  await expect(page.getByRole("alert")).toContainText("Computer winsYou resigned");
  await expect(page.locator(".end-card")).toHaveAttribute("data-won", "false");
  await expect(app.button("Next level")).toHaveCount(0);
  await app.press("Rematch");
  await expect(page.locator(".player.blue")).toContainText("You");
  await expect(app.status()).toContainText("Tap a square next to a blue piece");
});

test("Resign asks first, and says who would lose", async ({ app, page }) => {
  await app.open({ fen: startFen(7, 7), seats: FRIENDS, moves: "g2 " });
  await app.press("Menu", "Resign");
  await expect(page.getByRole("dialog")).toContainText("If Blue resigns, Red wins.");
  await app.press("Play on");
  expect((await app.state()).game.result).toBe(null);
  await app.press("Resign", "Resign");
  await expect(page.getByRole("alert")).toHaveText("Red winsBlue resigned");
});

test("two computers can be watched and paused", async ({ app, page }) => {
  await app.open({ pace: 200 });
  await app.press("New game");
  await app.radio("Watch").tap();
  await app.press("Start");
  await expect(page.locator('[data-last="to"]')).toHaveCount(1);
  await app.press("Pause");
  await expect(app.status()).toHaveText("Paused");
  const { board: paused, ...game } = (await app.state()).game;
  expect(game.paused).toBe(true);
  await app.press("Resume");
  await expect.poll(async () => (await app.state()).game.board).not.toEqual(paused);
});

test("after a kill on the computer's turn, the same game goes on", async ({ app }) => {
  await app.open({ pace: NEVER });
  await app.tap("b6");
  await expect(app.status()).toHaveText("Computer is thinking…");
  await app.open();
  await expect(app.status()).toHaveText("Your turn");
  await app.expectPieces("red", "a7 b6 g1");
});

test("a file that is cut short gives one message and what could be saved", async ({
  app,
  page,
}) => {
  await app.open({ fen: startFen(7, 7), seats: FRIENDS, moves: "b7 a2 f1 " });
  await app.bridge.kill();
  const games = join(app.dataDir, "games");
  const file = join(
    games,
    readdirSync(games).find((name) => name.endsWith(".json")),
  );
  truncateSync(file, statSync(file).size - 5);
  truncateSync(join(app.dataDir, "options.json"), 0);

  await app.open();
  await expect(page.getByRole("alert")).toContainText(["was damaged"]);
  await expect(page.getByRole("alert")).toHaveCount(1);
  await app.expectPieces("red", "a7 b7 g1");
  await app.press("Dismiss");
  await expect(page.getByRole("alert")).toHaveCount(0);
});
