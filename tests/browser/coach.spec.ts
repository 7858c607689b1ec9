import { expect, FRIENDS, NEVER, startFen, test } from "./app";
import { setHidden } from "./lan";
import { expectGoodLayout, expectGoodSheet } from "./layout";
import { HOLE, LAST_MOVE } from "./positions";

test.use({ viewport: { width: 320, height: 568 } });

const START = startFen(7, 7);
const entry = (app, name) => app.page.locator(".top .entry", { hasText: name });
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
    await expect(caption(app)).toHaveText(`${title}${index + 1} of 12`);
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

test("six lessons teach strategy, each with its moral", async ({ app }) => {
  await app.open({ pace: NEVER, preferences: { animation: false } });
  await app.press("Menu", "Rules", "Learn strategy");
  for (const [index, title] of [
    "The wipe-out",
    "Close your own hole",
    "The safe capture",
    "The quiet clone",
    "Wall off",
    "Force a pass",
  ].entries()) {
    await expect(caption(app)).toHaveText(`${title}${index + 7} of 12`);
    await expectGoodSheet(app);
    await playHinted(app);
    await expect(remark(app)).toHaveAttribute("data-stage", "passed");
    await app.press(index < 5 ? "Next" : "Play");
  }
});

test("the player is told once, before help first makes a game unrated", async ({ app, page }) => {
  app.takesHelp = false;
  await app.open({ pace: NEVER });
  await app.tap("g2");
  await app.press("Undo");
  await expect(page.getByRole("dialog")).toContainText("does not count for your rating");
  await app.press("Play on alone");
  expect((await app.state()).game.rated).toBe(true);
  await app.press("Undo", "Take help");
  await app.expectPieces("red", "a7 g1");
  await expect(page.locator(".player.red")).toContainText("Unrated");
  await app.press("New game", "Start", "Hint");
  await expect(app.status()).toContainText("Try the piece");
});

test("a theme's puzzle refutes a wrong move, ends with its moral, and stays solved", async ({
  app,
}) => {
  await app.open({ fen: START });
  await app.press("Menu", "Learn", "Puzzles");
  await expectGoodSheet(app);
  await app.radio("Hard").tap();
  await entry(app, "The safe capture").tap();
  await expect(caption(app)).toHaveText(/You play (red|blue)Hard · The safe capture/);
  await expect(remark(app)).toContainText("Find the best");
  const [greedy] = (await study(app)).game.targets.sort(
    (a, b) => b.captures.length - a.captures.length,
  );
  await app.tapInSheet(greedy.cloneFrom[0] ?? greedy.jumpFrom[0], greedy.to);
  await expect(remark(app)).toHaveText(/^Now (red|blue) takes \d\. There is a better move/);
  await app.press("Try again");
  while ((await study(app)).stage !== "passed") await playHinted(app);
  await expect(remark(app)).toContainText("Solved! Take fewer if you can keep them.");
  await app.press("Next puzzle");
  await expect(caption(app)).toContainText("Hard · The safe capture");

  await app.open({});
  await app.press("Menu", "Learn", "Puzzles");
  await app.radio("Hard").tap();
  await expect(entry(app, "The safe capture")).toContainText(/1 of \d+ solved/);
});

test("the daily puzzle goes by the date alone", async ({ app, page }) => {
  const daily = async (time) => {
    await page.clock.setFixedTime(time);
    await app.open({ fen: START });
    await app.press("Menu", "Learn", "Puzzles");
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
  await app.press("Menu", "Learn", "Puzzles");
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
  await app.press("Menu", "Learn", "Puzzles");
  await entry(app, "Mixed").tap();
  await expect(coordinate(".top")).toBeVisible();
  await app.dwell();
  await app.press("Close", "Close", "Tutorial");
  await expect(coordinate(".top")).toBeVisible();
  await app.press("Close", "Close", "My games");
  await page.locator(".games .entry").tap();
  await expect(coordinate(".top")).toBeVisible();
});

test("losses show under Progress, offer an easier level, and move Auto", async ({ app, page }) => {
  const lose = async () => {
    await app.tap("g2");
    await app.press("Menu", "Resign", "Resign");
  };
  app.store("progress.json", { results: { earlier: { mean: 1200, deviation: 300 } } });
  await app.open({ setup: { level: 5 }, pace: NEVER });
  await lose();
  // The second one gives red back.
  await app.press("Rematch", "Menu", "Rematch");
  await lose();
  await expect(page.getByRole("alert")).toContainText(/Rating \d+\? \(−\d+\)/);
  await expectGoodLayout(app);
  await app.press("Easier level");
  await expect(page.locator(".player.blue")).toContainText("Level 4");

  await app.press("New game");
  await page.getByRole("switch", { name: "Auto" }).tap();
  await app.press("Start");
  await expect(page.locator(".player.blue")).toContainText("Auto · 2");
  await lose();
  await app.press("Rematch");
  await expect(page.locator(".player.red")).toContainText("Auto · 1");

  await app.press("Menu", "Learn", "Progress");
  await expect(page.locator(".progress li")).toHaveText(["Level 52 lost", "Level 21 lost"]);
  await expect(
    page.getByRole("img", { name: /Your rating went from .* in 3 games/ }),
  ).toBeVisible();
  await expect(page.getByRole("definition").first()).toHaveText(/^\d+$/);
  await expect(page.getByText("don’t count for the rating")).toBeVisible();
});

test("a head start is previewed, and stays with the player in a rematch", async ({ app, page }) => {
  await app.open({ fen: LAST_MOVE, pace: NEVER });
  await app.press("New game", "More");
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
  await app.press("More");
  await page.getByRole("slider", { name: "Clock" }).fill("5");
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
