import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, FRIENDS, NEVER, startFen, test } from "./app";
import { ROOT } from "./bridge";
import { setHidden } from "./lan";
import { expectGoodLayout, expectGoodSheet } from "./layout";
import { HOLE, LAST_MOVE, MIDDLE_GAMES, WHOLE_GAME } from "./positions";

test.use({ viewport: { width: 320, height: 568 } });

const START = startFen(7, 7);
const PUZZLES = readFileSync(join(ROOT, "src-tauri/crates/coach/src/puzzles/puzzles.txt"), "utf8");
const remark = (app) => app.page.locator(".top .remark");
const caption = (app) => app.page.locator(".top .caption .about");
const drawn = (app, kind, within = ".top") => app.page.locator(`${within} .advice .${kind}`);
const study = async (app) => (await app.state()).study;

/** Follows the hint in the top sheet. */
async function playHinted(app) {
  await app.press("Hint", "Hint");
  const [, from, to] = (await remark(app).textContent()).match(/from (\w+) to (\w+)/);
  await app.tapInSheet(from, to);
}

test("the tutorial is offered until it is declined, blocks nothing, and stays under the rules", async ({
  app,
}) => {
  await app.open({ pace: NEVER });
  await expectGoodLayout(app);
  await app.tap("g2");
  await app.expectPieces("red", "a7 g1 g2");
  await expect(app.button("Learn it")).toBeVisible();
  await app.open({ pace: NEVER });
  await app.press("No tutorial");
  await app.open({ pace: NEVER });
  await expect(app.button("Learn it")).toHaveCount(0);

  await app.press("Menu", "Rules", "Learn by playing, in a minute");
  await expectGoodSheet(app);
  await app.tapInSheet("c3", "a1");
  await expect(remark(app)).toContainText("Not quite");
  await app.press("Try again");
  await expect(drawn(app, "best")).toHaveCount(2);
  const lessons = {
    Clone: "c4",
    Jump: "b2 d4",
    Capture: "c3",
    "The hole": "a1 c3",
    Barriers: "b3 d3",
    "The end": "c3",
  };
  for (const [index, [title, squares]] of Object.entries(lessons).entries()) {
    await expect(caption(app)).toHaveText(`${title}${index + 1} of 6`);
    await app.tapInSheet(...squares.split(" "));
    await app.press(index < 5 ? "Next" : "Play");
  }
  await expect(app.page.locator(".sheet")).toHaveCount(0);
  await app.expectPieces("red", "a7 g1 g2");
});

test("a hint shows the piece, then the move, and is gone once a move is made", async ({ app }) => {
  await app.open({ fen: "7/7/2ooo2/2o1o2/x1ooo2/1x5/6o x 0 9", pace: NEVER });
  await app.press("Hint");
  await expect(app.status()).toHaveText("Try the piece on b2");
  await expect(drawn(app, "best", "main")).toHaveAttribute("data-at", "b2");
  await app.press("Hint");
  await expect(app.status()).toHaveText("Jump from b2 to d4");
  await expect(drawn(app, "best", "main").last()).toHaveAttribute("data-at", "b2d4");
  await app.tap("b2", "d4");
  await expect(drawn(app, "best", "main")).toHaveCount(0);
  await expect(app.button("Hint")).toBeDisabled();
});

test("a review explains a turning point, and lets the player try again", async ({ app }) => {
  await app.open({ ...HOLE, pace: NEVER });
  await app.press("Menu", "Resign", "Resign", "Review", "Turning point");
  await expect(remark(app)).toHaveText(
    /^b2d1\?+ leaves a hole where blue takes 8 \(.*\)\. Better: \w+$/,
  );
  await expect(drawn(app, "weak")).toHaveAttribute("data-at", "b2d1");
  await expect(drawn(app, "best")).toHaveCount(1);
  await expect(app.inSheet("b2")).toHaveAccessibleName("b2, red");
  await expect(app.page.getByRole("img", { name: /Red’s accuracy: \d+%/ })).toBeVisible();
  await expectGoodSheet(app);

  await app.press("Try again");
  await app.tapInSheet("b2", "d1");
  await expect(remark(app)).toContainText("where the best move keeps");
  await app.press("Try again");
  await playHinted(app);
  await expect(remark(app)).toHaveText("That is the best move!");
  await app.press("Back to the review", "Analyse");
  await expect(app.inSheet("b2")).toHaveAccessibleName("b2, red");
});

test("the graph is scrubbed by a finger, and a review can be cancelled", async ({ app }) => {
  await app.open({ fen: START, moves: WHOLE_GAME });
  await app.button("Review").click();
  await expect(app.page.getByRole("progressbar")).toBeVisible();
  await app.button("Cancel").dispatchEvent("click");
  await expect.poll(async () => (await app.state()).review?.percent ?? 100).toBe(100);

  await app.press("Menu", "My games");
  await app.page.locator(".games .entry").tap();
  await app.still();
  await app.press("Review");
  const graph = app.page.getByRole("slider", { name: "Winning chances" });
  await graph.waitFor({ timeout: 60_000 });
  await expect(remark(app)).toHaveText("Winning chances: red 0%, blue 100%");
  const { x, y, width } = await graph.boundingBox();
  await app.drag({ x: x + width / 2, y: y + 20 }, { x: x - 5, y: y + 20 });
  await expect(graph).toHaveValue("0");
  await expect(app.inSheet("d4")).toHaveAccessibleName("d4, empty");
  await expect(app.page.locator(".top .moves")).toContainText("?");
});

test("an analysis deepens, takes either side's moves, and stops out of sight", async ({ app }) => {
  await app.open({ fen: MIDDLE_GAMES["7x7"], pace: NEVER });
  await app.press("Menu", "Editor", "Analyse");
  const lines = app.page.getByRole("list", { name: "Best moves" }).getByRole("button");
  await expect(caption(app)).toHaveText(/Red to moveDepth \d\d/, { timeout: 60_000 });
  await expect(lines).toHaveText(Array(3).fill(/^\d+% \w+ \w+/));
  await expectGoodSheet(app);

  await lines.first().tap();
  await expect(caption(app)).toContainText("Blue to move");
  await app.press("Let the other side move");
  await expect(caption(app)).toContainText("Red to move");
  await app.press("Previous move");
  await expect(caption(app)).toContainText("Blue to move");
  await app.press("Previous move", "Let the other side move");
  await app.tapInSheet("g5");
  await expect(app.inSheet("g5")).toHaveAccessibleName("g5, blue");

  await app.press("Export");
  const sights = app.bridge.requests.filter(({ request }) => request?.type === "setInSight");
  expect(sights.at(-1).request.visible).toBe(false);
  const { game } = await study(app);
  await app.bridge.call({ type: "act", game: game.id, action: { type: "undo" } });
  expect((await study(app)).task.depth).toBe(0);
  await app.press("Close");
  await expect(caption(app)).toContainText("Depth");
  await app.page.reload();
  await expect.poll(() => study(app)).toBe(null);
});

test("a puzzle refutes a wrong move, is solved, and stays solved", async ({ app }) => {
  await app.open({ fen: START });
  await app.press("Menu", "Puzzles");
  await expectGoodSheet(app);
  await app.radio("Hard").tap();
  await app.press("Puzzle 1");
  await expect(caption(app)).toHaveText(/(Red|Blue) wins in 3 movesHard 1/);
  const solution = PUZZLES.split("\n")
    .find((line) => line.includes("\t3\t"))
    .slice(-2);
  const wrong = (await study(app)).game.targets.find((it) => it.to !== solution && it.jumpFrom[0]);
  await app.tapInSheet(wrong.jumpFrom[0], wrong.to);
  await expect(remark(app)).toHaveText(/^No: (red|blue) answers \w+, and/);
  await app.press("Try again");
  for (const said of ["Right! 2 moves to go.", "Right! 1 move to go.", "Solved!"]) {
    await playHinted(app);
    await expect(remark(app)).toHaveText(said);
  }
  await app.press("Next puzzle");
  await expect(caption(app)).toContainText("Hard 2");

  await app.open({});
  await app.press("Menu", "Puzzles");
  await app.radio("Hard").tap();
  await expect(app.button("Puzzle 1, solved")).toBeVisible();
});

test("the daily puzzle goes by the date alone", async ({ app, page }) => {
  const daily = async (time) => {
    await page.clock.setFixedTime(time);
    await app.open({ fen: START });
    await app.press("Menu", "Puzzles");
    await page.getByRole("button", { name: "Daily puzzle" }).tap();
    await expect(caption(app)).toBeVisible();
    return (await study(app)).game.fen;
  };
  const morning = await daily("2027-03-01T00:01");
  expect(await daily("2027-03-01T23:59")).toBe(morning);
  expect(await daily("2027-03-02T00:01")).not.toBe(morning);
});

test("Puzzles that is left open overnight offers the new day's puzzle", async ({ app, page }) => {
  const daily = page.getByRole("button", { name: "Daily puzzle" });
  await page.clock.setFixedTime("2027-03-01T23:59");
  await app.open({ fen: START });
  await app.press("Menu", "Puzzles");
  await daily.tap();
  await expect(caption(app)).toBeVisible();
  const yesterdays = (await study(app)).game.fen;
  while ((await study(app)).stage !== "passed") await playHinted(app);
  await app.press("Close");
  await expect(daily).toContainText("Solved");

  await page.clock.setFixedTime("2027-03-02T07:00");
  await expect(daily).toContainText("the same for everyone");
  await daily.tap();
  await expect(caption(app)).toBeVisible();
  expect((await study(app)).game.fen).not.toBe(yesterdays);
});

test("whatever names squares shows the coordinates", async ({ app, page }) => {
  const coordinate = (within) => page.locator(`${within} .coordinate`).first();
  await app.open({ ...HOLE, pace: NEVER });
  await expect(coordinate("main")).toBeHidden();
  await app.press("Hint");
  await expect(coordinate("main")).toBeVisible();
  await app.press("Menu");
  for (const way of [
    ["Puzzles", "Puzzle 1"],
    ["Close", "Close", "Rules", "Learn by playing, in a minute"],
  ]) {
    await app.press(...way);
    await expect(coordinate(".top")).toBeVisible();
  }
  await app.press("Close", "Close", "My games");
  await page.locator(".games .entry").tap();
  await expect(coordinate(".top")).toBeVisible();
});

test("losses show under Progress, offer an easier level, and move Auto", async ({ app, page }) => {
  const lose = async () => {
    await app.tap("g2");
    await app.press("Menu", "Resign", "Resign");
  };
  await app.open({ setup: { level: 5 }, pace: NEVER });
  await lose();
  await app.press("Play again");
  await lose();
  await expectGoodLayout(app);
  await app.press("Easier level");
  await expect(page.locator(".player.blue")).toContainText("Level 4");

  await app.press("New game");
  await page.getByRole("switch", { name: "Auto level" }).tap();
  await app.press("Start");
  await expect(page.locator(".player.blue")).toContainText("Auto · 2");
  await lose();
  await app.press("Play again");
  await expect(page.locator(".player.blue")).toContainText("Auto · 1");

  await app.press("Menu", "Progress");
  await expect(page.getByRole("row", { name: "Stream" }).getByRole("cell")).toHaveText([
    "1250",
    "0",
    "0",
    "2",
  ]);
  await expect(page.getByRole("definition").first()).toHaveText(/^\d+$/);
  await expect(page.getByText("hints or undo don’t count")).toBeVisible();
});

test("a head start is previewed, and stays with the player in a rematch", async ({ app, page }) => {
  await app.open({ fen: LAST_MOVE, pace: NEVER });
  await app.press("New game");
  const slider = page.getByRole("slider", { name: "Head start" });
  await slider.fill("-1");
  await expect(slider).toHaveAttribute("aria-valuetext", "Computer +1");
  await slider.fill("4");
  await expect(page.locator(".preview image")).toHaveCount(8);
  await app.press("Start");
  await app.expectPieces("red", "a6 a7 b7 f1 g1 g2");
  await app.press("Menu", "Rematch");
  await expect(page.locator(".player.blue")).toContainText("You");
  await app.expectPieces("blue", "a1 a2 b1 f7 g6 g7");
});

test("a clock counts down, waits in the background, and ends the game", async ({ app, page }) => {
  const clock = page.getByRole("timer", { name: "Red’s clock" });
  await app.open({ fen: START, seats: FRIENDS });
  await app.press("New game");
  await app.radio("2 players").tap();
  await page.getByRole("slider", { name: "Clock" }).fill("3");
  await app.press("Start");
  await expect(clock).toHaveText("3:00");
  await expectGoodLayout(app);
  await app.tap("g2", "a2");
  await expect(clock).toHaveText(/2:5\d/);
  await setHidden(app, true);
  await expect(clock).toHaveAttribute("data-runs", "false");
  await setHidden(app, false);
  await expect(clock).toHaveAttribute("data-runs", "true");

  await app.open({ fen: START, moves: "g2 a2 ", more: { clock: { seconds: 2, increment: 0 } } });
  await expect(page.getByRole("alert")).toContainText("You ran out of time");
  await expect(clock).toHaveText("0.0");
  await expectGoodLayout(app);
});
