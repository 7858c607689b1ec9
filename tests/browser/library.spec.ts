import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, FRIENDS, NEVER, startFen, test } from "./app";
import { expectGoodSheet } from "./layout";
import { ANNOTATED } from "./positions";

const START = startFen(7, 7);
const rows = (app) => app.page.locator(".games li");

async function paste(app, text) {
  await app.press("Menu", "My games", "Import");
  await app.page.getByRole("textbox").fill(text);
  await app.press("Import");
}

test("an old game is replayed by buttons, keys and the list", async ({ app }) => {
  await app.open({ fen: START, seats: FRIENDS, moves: "g2 a2 a7c5 b1 " });
  await app.press("New game", "Start", "Menu", "My games");
  await expect(rows(app)).toHaveText([/2 players.*Unfinished · Jan 1, 2026/]);
  await rows(app).getByText("2 players").tap();
  await expect(app.page.locator(".top .caption")).toContainText("Move 2 of 2");
  await app.press("Previous move");
  await expect(app.inSheet("b1")).toHaveAccessibleName("b1, empty");
  await app.page.keyboard.press("ArrowLeft");
  await expect(app.inSheet("a7")).toHaveAccessibleName("a7, red");
  await app.page.keyboard.press("End");
  await expect(app.inSheet("b1")).toHaveAccessibleName("b1, blue");
  await app.page.keyboard.press("Home");
  await expect(app.inSheet("g2")).toHaveAccessibleName("g2, empty");
  await app.press("1. g2", "Play from here");

  await expect(app.status()).toHaveText("Blue to move");
  await app.expectPieces("red", "a7 g1 g2");
  await app.press("Menu", "My games");
  await rows(app).last().getByRole("button", { name: "Continue" }).tap();
  await expect(app.page.locator(".sheet")).toHaveCount(0);
  await app.expectPieces("red", "c5 g1 g2");
});

test("a deleted game comes back with Undo, and otherwise stays away", async ({ app }) => {
  await app.open({ fen: START, seats: FRIENDS, moves: "g2 " });
  await app.press("Menu", "My games", "Delete");
  await expect(rows(app)).toHaveText("Game deleted");
  await app.press("Undo", "Close", "My games", "Delete", "Close", "My games");
  await expect(app.page.getByText("will be here")).toBeVisible();
});

test("a double tap on the bin deletes, and Undo outlasts any import", async ({ app }) => {
  await app.open({ fen: START, seats: FRIENDS, moves: "g2 " });
  await app.press("Menu", "My games");
  await app.still();
  const bin = await app.middleOf(app.button("Delete"));
  await app.doubleTap(bin, bin, () => app.button("Undo").waitFor());
  await app.state();
  await expect(rows(app)).toHaveText("Game deleted");

  for (const [text, outcome, way] of [
    ["1. g2 1-0\n1. f1 1-0", ".outcome[aria-busy=false]", "My games"],
    ["1. b7 1-0", ".study .about", "Close"],
    [START, "[data-square=a1]", "Close"],
    ["nonsense", ".outcome[aria-busy=false]", "Close"],
  ]) {
    await app.press("Import");
    await app.page.getByRole("textbox").fill(text);
    await app.press("Import");
    // An import goes on after its request is answered, and Close would stop it.
    await expect(app.page.locator(`.top ${outcome}`)).toBeVisible();
    await app.press(way);
    await expect(app.button("Undo")).toBeVisible();
  }
  await expect(rows(app)).toHaveCount(4);
  await app.press("Undo", "Close", "Menu", "My games");
  await expect(rows(app).getByText("2 players")).toBeVisible();
});

test("a pasted game opens with its names and comments as text", async ({ app }) => {
  await app.open();
  await paste(app, ANNOTATED);
  await expect(app.page.locator(".study .about")).toHaveText(/<b>Åsa<\/b>.*Zoë.*Blue won/);
  await app.press("1. g2?!");
  await expect(app.page.locator(".notes p")).toHaveText(["<img src=x> is slow"]);
  await app.press("Start");
  await expect(app.page.locator(".notes")).toContainText("Event Club night");
});

test("a file's bad games are named, and a second import adds nothing", async ({ app }) => {
  await app.open();
  app.bridge.chosenFile = join(app.dataDir, "games.pgn");
  const games = Array.from({ length: 60 }, (_, round) => `[Round "${round}"] 1. g2 1-0\n`);
  writeFileSync(app.bridge.chosenFile, `${games.join("")}1. g2 d4 *`);
  await app.press("Menu", "My games", "Import", "Choose a file");
  await expect(app.status()).toContainText("60 games added");
  await expect(app.status()).toContainText("Game 61, line 61: move 1: d4 is not legal");
  await app.press("Back", "Choose a file");
  await expect(app.status()).toContainText("60 games already here");

  await app.press("Close");
  await expect(rows(app)).toHaveCount(24);
  for (const count of [48, 60]) {
    await app.page.locator(".list-end").scrollIntoViewIfNeeded();
    await expect(rows(app)).toHaveCount(count);
  }
  await app.press("Export all", "Save as file");
  await expect(app.page.getByText("Saved")).toBeVisible();
  expect(readFileSync(app.bridge.chosenFile, "utf8").match(/^1\. g2 1-0$/gm)).toHaveLength(60);
});

test("the game and the position are copied, and a position is pasted", async ({ app, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const clipboard = () => app.page.evaluate(() => navigator.clipboard.readText());
  await app.open({ fen: START, seats: FRIENDS, moves: "g2 " });
  await app.openExport();
  await app.press("Copy");
  expect(await clipboard()).toContain("\n1. g2 *\n");
  await app.radio("Position (FEN)").tap();
  await app.press("Copy", "Close", "Close", "Close", "Close");
  expect(await clipboard()).toBe("x5o/7/7/7/7/6x/o5x o 0 1\n");

  await app.page.keyboard.press("ControlOrMeta+V");
  await expect(app.page.getByRole("dialog", { name: "Editor" })).toBeVisible();
  await expect(app.inSheet("g2")).toHaveAccessibleName("g2, red");
});

test("a board is painted, saved and played", async ({ app }) => {
  const centre = (name) => app.middleOf(app.inSheet(name));
  await app.open({ pace: NEVER });
  await app.press("Menu", "Editor", "More Width", "Less Height");
  await app.drag(await centre("b5"), await centre("c5"));
  await app.tap(await centre("c2"));
  await app.page.getByRole("switch", { name: "Mirror" }).tap();
  await app.radio("Erase").tap();
  await app.tap(await centre("a1"), await centre("h6"));
  await expect(app.status()).toHaveText("It needs a blue piece.");
  await expect(app.button("Play")).toBeDisabled();
  await app.radio("Blue").first().tap();
  await app.tap(await centre("d3"));

  await app.press("Save");
  await app.page.getByRole("textbox").fill("<i>Mine</i>");
  await app.press("Save");
  await expect(app.status()).toContainText("<i>Mine</i>");
  await app.press("Play");
  await expect(app.radio("<i>Mine</i>")).toBeChecked();
  await app.press("Start");
  expect((await app.state()).game.fen).toBe("x7/1-4-1/8/3o4/1-4-1/7x x 0 1");

  await app.press(
    "New game",
    "More",
    "Edit this board",
    "Delete this layout",
    "Delete",
    "Clear",
    "Play",
  );
  await expect(app.radio("This board")).toBeChecked();
  await expect(app.radio("<i>Mine</i>")).toHaveCount(0);
  await app.press("Start");
  expect((await app.state()).game.fen).toBe(startFen(8, 6));
});

for (const [width, height] of [
  [320, 568],
  [568, 320],
  [1280, 800],
]) {
  test(`the sheets fit ${width}×${height}`, async ({ app }) => {
    await app.page.setViewportSize({ width, height });
    await app.open({ fen: startFen(10, 10), pace: NEVER });
    await paste(app, ANNOTATED);
    for (const step of [[], ["Export"], ["Close", "Close"], ["Close", "Menu", "Editor"]]) {
      await app.press(...step);
      await expectGoodSheet(app);
    }
  });
}

test("names, tags and comments can't steer the page, nor the text around them", async ({ app }) => {
  const nasty = "<img src=x onerror=alert(1)>\u001b[2J\u202eevil\u2069\u2069\u202e";
  await app.open({ fen: START, pace: NEVER });
  await paste(
    app,
    `[Black "${nasty}"]\n[White "Zoe"]\n[Event "${nasty}"]\n\n{${nasty}} 1. g2 a2 0-1`,
  );
  await app.press("Start");
  await expect(app.page.locator(".top .notes")).toContainText("<img src=x onerror=alert(1)>");
  /** Whether the letters of the other player's name still run from left to right. */
  const readsOnward = (element) => {
    const [text, range] = [element.firstChild, document.createRange()];
    const leftOf = (at) => {
      range.setStart(text, at);
      range.setEnd(text, at + 1);
      return range.getBoundingClientRect().left;
    };
    const at = text.data.indexOf("Zoe");
    return leftOf(at) < leftOf(at + 2);
  };
  expect(await app.page.locator(".top .caption .fitted").first().evaluate(readsOnward)).toBe(true);
  await app.press("Close");
  expect(await app.page.locator(".top .games b").evaluate(readsOnward)).toBe(true);
  await expect(app.page.locator('img[src="x"]')).toHaveCount(0);
});
