import { expect, FRIENDS, NEVER, startFen, test } from "./app";
import { built } from "./bridge";
import { expectGoodLayout, expectGoodSheet } from "./layout";
import { HOLE, MIDDLE_GAMES, WHOLE_GAME } from "./positions";

test.use({ viewport: { width: 320, height: 568 } });

const START = startFen(7, 7);
const remark = (app) => app.page.locator(".top .remark");
const caption = (app) => app.page.locator(".top .caption .about");
const drawn = (app, kind) => app.page.locator(`.top .advice .${kind}`);
const current = (app) => app.page.locator('.top .moves [aria-current="true"]');
const lines = (app) => app.page.getByRole("list", { name: "Best moves" }).getByRole("button");
const SEARCH = { timeout: 60_000 };

async function openFirstGame(app) {
  await app.press("Menu", "My games");
  await app.page.locator(".games .entry").first().tap();
  await expect(current(app)).toBeVisible();
  await app.dwell();
}

test("a review opens on a summary, shows why a move was weak, and lets the player try again", async ({
  app,
  page,
}) => {
  await app.open({ ...HOLE, pace: NEVER });
  await app.press("Menu", "Resign", "Resign", "Review");
  await expect(page.getByRole("img", { name: /Red’s accuracy: \d+%/ })).toBeVisible(SEARCH);
  await expect(app.status()).toHaveText(/^The game slipped away from you on move \d+\.$/);
  await expectGoodSheet(app);
  await page.getByRole("button", { name: "leaves a hole" }).tap();
  await expect(remark(app)).toContainText(
    /^This jump leaves a hole, where blue takes 8\. Green is better/,
  );
  await expect(page.locator(".top .advice circle.threat")).toHaveCount(8);
  await expect(page.locator(".top .advice path.threat")).toHaveAttribute("data-at", /b2$/);
  await expect(drawn(app, "best")).toHaveCount(1);
  await expect(current(app)).toHaveText(/b2d1\?+$/);
  await expectGoodSheet(app);

  await app.dwell();
  await app.press("Try again");
  await app.tapInSheet("b2", "d1");
  await expect(remark(app)).toContainText("where the best move keeps");
  await app.press("Close");
  await expect(current(app)).toHaveText(/b2d1\?+$/);
  await app.press("Summary");
  await page.getByRole("button", { name: "Practise" }).tap();
  await expect(caption(app)).toContainText("You play");
  await app.dwell();
  await app.press("Close", "Close", "Menu", "Learn", "Puzzles");
  await expect(page.getByRole("button", { name: "My own mistakes" })).toContainText("0 of 1");
});

test("the graph is scrubbed by a finger, and the current move stays in view", async ({ app }) => {
  await app.open({ fen: START, moves: WHOLE_GAME });
  await app.press("Review");
  await app.button("Go through the game").tap(SEARCH);
  const graph = app.page.getByRole("slider", { name: "Winning chances" });
  await app.dwell();
  const { x, y, width } = await graph.boundingBox();
  await app.drag({ x: x + width / 2, y: y + 20 }, { x: x + width + 5, y: y + 20 });
  await expect(remark(app)).toHaveText("Winning chances: red 0%, blue 100%");
  await expect(current(app)).toBeInViewport({ ratio: 0.9 });
  await expect(caption(app)).toContainText("Move 39 of 39 · You lost");
  await app.dwell();
  await app.press("Next slip");
  await expect(remark(app)).toContainText("Green is better");
  await expect(current(app)).toBeInViewport({ ratio: 0.9 });
});

test("a variation, a comment and a mark are stored as they are made", async ({ app, page }) => {
  await app.open({ fen: START, seats: FRIENDS, moves: "g2 a2 a7c5 b1 " });
  await openFirstGame(app);
  for (const [key, move] of [
    ["Home", "Start"],
    ["ArrowRight", "1. g2"],
    ["ArrowRight", "a2"],
    ["ArrowLeft", "1. g2"],
  ]) {
    await page.keyboard.press(key);
    await expect(current(app)).toHaveText(move);
  }
  await app.tapInSheet("g6");
  await expect(caption(app)).toContainText("Move 1, in a variation");
  await app.press("Comment");
  await app.radio("!?").tap();
  await page.getByRole("textbox").fill("<b>Calmer</b>");
  await app.dwell();

  await app.open({});
  await openFirstGame(app);
  await expect(page.locator(".top .moves button")).toHaveText([
    "Start",
    "1. g2",
    "a2",
    "1… g6!?",
    "2. a7c5",
    "b1",
  ]);
  await app.press("a2");
  await page.keyboard.press("ArrowDown");
  await expect(page.locator(".notes")).toHaveText("<b>Calmer</b>");
  await app.press("Play from here");
  await app.expectPieces("blue", "a1 g6 g7");
});

test("an imported game's variations, glyphs and arrows show as such", async ({ app, page }) => {
  await app.open({ fen: START });
  await app.press("Menu", "My games", "Import");
  await page.getByRole("textbox").fill("1. g2 $14 {Solid [%cal Ga1a2]} (1. b7 a2) *");
  await app.press("Import", "1. g2⩲");
  await expect(page.locator(".notes")).toHaveText("Solid");
  await expect(drawn(app, "noted")).toHaveAttribute("data-at", "a1a2");
  await app.press("a2");
  await expect(app.inSheet("b7")).toHaveAccessibleName("b7, red");

  await app.press("Close", "Import");
  await page.getByRole("textbox").fill("1. g2 {Slow} *");
  await app.press("Import", "Update");
  await expect(app.status()).toHaveText("1 game updated");
});

test("the engine shows scores and depth, offers more, and stops out of sight", async ({ app }) => {
  await app.open({ fen: MIDDLE_GAMES["7x7"], pace: NEVER });
  await app.press("Menu", "Editor", "Analyse");
  await expect(app.button("Deeper")).toContainText(/Depth \d\d/, SEARCH);
  await expect(lines(app)).toHaveText(Array(3).fill(/^\d+% [+−]\d+ \w+ \w+/));
  await expectGoodSheet(app);
  await app.press("3 lines", "Deeper");
  await expect(lines(app)).toHaveText(Array(5).fill(/^\d+%/), SEARCH);

  await lines(app).first().tap();
  await expect(caption(app)).toContainText("Move");
  const played = await current(app).textContent();
  await app.dwell();
  await app.press("Let the other side move");
  expect((await app.state()).study.game.board.turn).toBe("red");
  await app.press("Close");
  await expect(current(app)).toHaveText(played);
  await app.radio("Notes").tap();
  await expect.poll(async () => (await app.state()).study.task.depth).toBe(0);
  await app.page.reload();
  await expect.poll(async () => (await app.state()).study).toBe(null);
});

test("games are searched, and several are exported or deleted at once", async ({ app, page }) => {
  const rows = page.locator(".games li");
  const game = (round) =>
    `[Black "${round % 10 ? "Ann" : "Zoë"}"][Round "${round}"][Date "2020.01.${10 + (round % 20)}"] 1. g2 ${round % 20 ? "1-0" : "0-1"}\n`;
  await app.open({ fen: START });
  await app.press("Menu", "My games", "Import");
  await page
    .getByRole("textbox")
    .fill(Array.from({ length: 60 }, (_, round) => game(round)).join(""));
  await app.press("Import", "My games");
  await page.getByRole("searchbox").fill("ZOE");
  await expect(rows).toHaveCount(6);
  await app.press("More ways to search");
  await expectGoodSheet(app);
  for (const [field, value, count] of [
    ["Result", "Lost", 3],
    ["Result", "Any", 6],
    ["Board", "5×5", 0],
    ["Board", "7×7", 6],
  ]) {
    await page.getByRole("combobox", { name: field }).selectOption({ label: value });
    await expect(rows).toHaveCount(count);
  }
  await page.getByLabel("From").fill("2020-01-15");
  await expect(rows).toHaveCount(3);

  await app.press("Select", "Select all", "Export");
  await expect(page.getByRole("textbox", { name: "Export" })).toHaveValue(
    /^(\[Event[^*]*?1-0\s*){3}$/,
  );
  await app.press("Close", "Delete");
  await expect(rows).toHaveText(Array(3).fill("Game deleted"));

  await app.press("Import");
  await page.getByRole("textbox").fill("1. b7 *\n\n1. f1 *");
  await app.press("Import", "Undo");
  const { reply } = await app.bridge.call({
    type: "library",
    request: { type: "list", searching: true },
  });
  expect(reply.games).toHaveLength(57);
});

test.describe("on a desktop", () => {
  test.use({ viewport: { width: 1280, height: 800 }, isMobile: false });

  test("the moves stand beside the board during play, and open the study", async ({
    app,
    page,
  }) => {
    await app.open({ fen: START, seats: FRIENDS, moves: "g2 a2 " });
    await app.tap("b7");
    await expect(page.locator("main .moves button")).toHaveText(["1. g2", "a2", "2. b7"]);
    await expectGoodLayout(app);
    await app.press("a2");
    await expect(caption(app)).toContainText("Move 1 of 2");
    await expect(app.button("Next move")).toHaveAttribute("title", "Next move");
  });

  test("the player adds a UAI engine, plays it and analyses with it", async ({ app, page }) => {
    await app.open({ fen: START });
    app.bridge.chosenFile = built("ataxx");
    await app.press("Menu", "Settings", "Add a UAI engine");
    await expect(page.getByRole("button", { name: "Remove" })).toContainText("Ataxx 0");
    await app.press("Close", "Close", "New game");
    await app.radio("Engine").tap();
    await app.press("Start");
    await app.tap("g2");
    await expect(page.locator("main .moves button")).toHaveCount(2, SEARCH);
    await expect(page.locator(".player.blue")).toContainText("Ataxx 0");
    await app.press("Menu", "Analyse");
    await page.getByRole("switch", { name: "Use" }).tap();
    await expect(lines(app)).toHaveText(Array(3).fill(/^[+−]\d+ +\w+/), SEARCH);
  });
});
