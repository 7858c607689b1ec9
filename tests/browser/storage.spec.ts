// What the player sees when the data folder or the process is in trouble.

import { mkdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, FRIENDS, startFen, test } from "./app";
import { expectGoodSheet } from "./layout";

const GAME = { fen: startFen(7, 7), seats: FRIENDS, moves: "g2 a2 " };

test("an export names the games that it lacks, and leaves a backup alone", async ({ app }) => {
  const unreadable = "games/20250101-000000-000-00000000.json";
  mkdirSync(join(app.dataDir, unreadable), { recursive: true });
  await app.open(GAME);
  app.bridge.chosenFile = join(app.dataDir, "backup.pgn");
  writeFileSync(app.bridge.chosenFile, "old");
  await app.press("Menu", "My games", "Export all", "Save as file");
  await expect(app.page.getByText("That file was left as it is")).toBeVisible();
  await expect(app.page.getByRole("textbox", { name: "1 game" })).toHaveValue(unreadable);
  await expectGoodSheet(app);
  expect(readFileSync(app.bridge.chosenFile, "utf8")).toBe("old");
});

test("a file that can't be read is named until it can", async ({ app }) => {
  mkdirSync(join(app.dataDir, "progress.json"));
  await app.open(GAME);
  await expect(app.page.getByRole("alert")).toContainText("progress.json: it is a folder");
  rmdirSync(join(app.dataDir, "progress.json"));
  await expect(app.page.getByRole("alert")).toHaveCount(0);
});

test("quitting with an unsaved move asks first, above any sheet", async ({ app, page }) => {
  await app.open(GAME);
  rmSync(app.dataDir, { recursive: true });
  writeFileSync(app.dataDir, "in the way");
  await app.tap("b6");
  await expect(page.getByRole("alert")).toContainText("Not saved");
  await app.press("Menu");
  await app.bridge.call({ type: "quit" });
  await expect(page.getByRole("dialog")).toContainText("Quit without saving?");
  await expectGoodSheet(app);
  await app.press("Stay");
  await expect(page.getByRole("dialog", { name: "Menu" })).toBeVisible();
});

test("a frozen process is not charged for the time that it was away", async ({ app }) => {
  await app.open({ ...GAME, more: { clock: { seconds: 60, increment: 0 } } });
  const seconds = async () => (await app.page.getByRole("timer").first().textContent()).slice(-2);
  await expect.poll(seconds).not.toBe("00");
  app.bridge.signal("SIGSTOP");
  const frozenAt = Number(await seconds());
  await expect
    .poll(async () => frozenAt - (await seconds()), { timeout: 30_000 })
    .toBeGreaterThan(5);
  const shownWhileFrozen = Number(await seconds());
  app.bridge.signal("SIGCONT");
  expect((await app.state()).game.clock.left.red / 1000).toBeGreaterThan(shownWhileFrozen + 1);
});

test.describe(() => {
  test.use({ timezoneId: "Asia/Tokyo" });

  test("a game keeps its own day through an export and an import", async ({ app }) => {
    app.bridge.variables = { TZ: "JST-9" };
    const result = { winner: "red", reason: "resigned" };
    await app.open({ ...GAME, more: { started: "2026-01-01T20:00:00Z", result } });
    app.bridge.chosenFile = join(app.dataDir, "games.pgn");
    await app.press("Menu", "My games", "Export all", "Save as file", "Close");
    expect(readFileSync(app.bridge.chosenFile, "utf8")).toContain('[Date "2026.01.02"]');
    const game = (await app.state()).game.id;
    await app.bridge.call({ type: "library", request: { type: "delete", game } });
    await app.open();
    await app.press("Menu", "My games", "Import", "Choose a file");
    await expect(app.page.getByRole("dialog", { name: "Study" })).toBeVisible();
    await app.open();
    await app.press("Menu", "My games");
    await expect(app.page.locator(".games li")).toHaveText([/2 players.*Red won · Jan 2, 2026/]);
  });
});
