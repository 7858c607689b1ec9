import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, FRIENDS, NEVER, startFen, test } from "./app";

const dialog = (app) => app.page.getByRole("dialog");
const centre = (app, name) => app.middleOf(app.inSheet(name));
const fen = async (app) => (await app.state()).game.fen;

function expectPainted(app, content, squares) {
  return app.expectMarked(`:is(.top *)[aria-label$=", ${content}"]`, squares);
}

async function openEditor(app, options) {
  await app.open({ pace: NEVER, ...options });
  await app.press("Menu", "Editor");
  await app.page.getByRole("switch", { name: "Mirror" }).tap();
}

async function saveAs(app, name) {
  await app.press("Save");
  await app.page.getByRole("textbox").fill(name);
  await app.press("Save");
}

test("resizing keeps the middle of the board, and growing brings back what shrinking took", async ({
  app,
}) => {
  await openEditor(app);
  await app.tapInSheet("d2", "d4", "d6");
  await app.radio("Red").first().tap();
  await app.tapInSheet("d7");
  for (const [button, barriers, red] of [
    ["More Width", "d2 d4 d6 e2 e4 e6", "a7 d7 h1"],
    ["More Width", "e2 e4 e6", "a7 e7 i1"],
    ["More Height", "e2 e4 e5 e7", "a8 e8 i1"],
    ["Less Height", "e2 e4 e6", "a7 e7 i1"],
    ["Less Height", "e2 e5", "a6 e6 i1"],
    ["More Height", "e2 e4 e6", "a7 e7 i1"],
  ]) {
    await app.press(button);
    await expectPainted(app, "barrier", barriers);
    await expectPainted(app, "red", red);
  }
});

test("a fast drag paints every square on its way, and Undo takes back a stroke or Clear", async ({
  app,
}) => {
  await openEditor(app);
  await app.drag(await centre(app, "a4"), await centre(app, "g4"));
  await app.drag(await centre(app, "b1"), await centre(app, "d3"));
  await app.press("Clear");
  await expectPainted(app, "barrier", "");
  await app.press("Undo");
  await expectPainted(app, "barrier", "a4 b1 b4 c2 c4 d3 d4 e4 f4 g4");
  await app.press("Undo");
  await expectPainted(app, "barrier", "a4 b4 c4 d4 e4 f4 g4");
});

test("a painted board is not dropped without a question", async ({ app, page }) => {
  await page.setViewportSize({ width: 412, height: 915 });
  await openEditor(app);
  await app.tapInSheet("d4");
  await app.tap({ x: 200, y: 20 });
  await expect(dialog(app)).toHaveAccessibleName("Editor");
  for (const leave of [
    () => app.press("Close"),
    () => page.keyboard.press("Escape"),
    () => page.evaluate(() => dispatchEvent(new Event("back", { cancelable: true }))),
  ]) {
    await leave();
    await app.press("Keep it");
    await expectPainted(app, "barrier", "d4");
  }
  await app.bridge.call({ type: "library", request: { type: "import", text: "1. g2 1-0" } });
  await expect(dialog(app)).toHaveAccessibleName("Study");
  await app.press("Close", "Close");
  await expectPainted(app, "barrier", "d4");
  await app.press(
    "Play",
    "Close",
    "Keep it",
    "More",
    "Edit this board",
    "Play",
    "Close",
    "Discard",
  );
  await expect(page.locator(".sheet")).toHaveCount(0);

  await app.press("Menu", "Editor");
  await app.tapInSheet("d4");
  await saveAs(app, "Kept");
  await app.press("Close");
  await expect(dialog(app)).toHaveAccessibleName("Menu");
});

for (const way of ["Play", "Close"]) {
  test(`a layout is replaced under its name, and New game keeps its choices after ${way}`, async ({
    app,
    page,
  }) => {
    await openEditor(app);
    await app.tapInSheet("d4");
    await saveAs(app, "Mine");
    await app.press("Play");
    await page.getByRole("slider", { name: "Level" }).fill("7");
    await app.press("More", "Edit this board");
    await app.tapInSheet("d6");
    await app.press("Save");
    await expect(page.getByRole("textbox")).toHaveValue("Mine");
    await expect(dialog(app)).toContainText("takes the place of");
    await app.press("Replace", way);
    await expect(app.radio("Mine")).toBeChecked();
    await expect(app.radio("This board")).toHaveCount(0);
    await app.press("Start");
    expect(await fen(app)).toBe("x5o/3-3/7/3-3/7/3-3/o5x x 0 1");
    await expect(page.locator(".player.blue")).toContainText("Level 7");
  });
}

test("a layout from a game in progress is deleted, after a question", async ({ app }) => {
  await openEditor(app, { fen: startFen(7, 7), seats: FRIENDS, moves: "g2 a2 a7c5 " });
  await saveAs(app, "Midway");
  await app.press("Close", "Close", "New game", "More");
  await app.radio("Layouts").tap();
  await app.radio("Midway").tap();
  await app.press("Edit this board", "Delete this layout", "Keep it");
  await expect(app.status()).toContainText("Midway");
  await app.press("Delete this layout", "Delete", "Close");
  await expect(app.radio("This board")).toBeChecked();
  await expect(app.radio("Midway")).toHaveCount(0);
});

test("a stored layout whose FEN has counts of moves is played and deleted", async ({ app }) => {
  const stored = { version: 1, name: "Midway", fen: "6o/7/2x4/7/7/o5x/o5x o 1 2" };
  const hash = createHash("sha256").update(stored.fen).digest("hex").slice(0, 24);
  mkdirSync(join(app.dataDir, "layouts"));
  writeFileSync(join(app.dataDir, `layouts/${hash}.json`), JSON.stringify(stored));
  await app.open({ pace: NEVER, setup: { barriers: "layout" } });
  await app.press("New game", "More");
  await app.radio("Midway").tap();
  await app.press("Start");
  await app.expectPieces("red", "c5 g1 g2");
  await app.press("New game", "More", "Edit this board", "Delete this layout", "Delete", "Close");
  await expect(app.radio("Midway")).toHaveCount(0);
});
