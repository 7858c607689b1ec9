import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, FRIENDS, NEVER, startFen, test } from "./app";
import { ROOT } from "./bridge";
import { orders, pressBack, report } from "./phone";

function setPageHidden(page, hidden) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

test("Back closes the top sheet first, and leaves the app only from the game", async ({
  app,
  page,
}) => {
  await app.open({ phone: true });
  await app.press("Menu", "Rules");
  expect(await pressBack(app)).toBe(false);
  await expect(page.getByRole("dialog")).toHaveAccessibleName("Menu");
  expect(await pressBack(app)).toBe(false);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await pressBack(app)).toBe(true);
});

test("the computer waits while the phone is in the background, whatever the page thinks", async ({
  app,
  page,
}) => {
  await app.open({ phone: true });
  await report(app, { type: "setInFront", front: false });
  await page.reload();
  await app.tap("b7");
  await app.expectPieces("red", "a7 b7 g1");
  await app.dwell();
  expect(app.bridge.requests.map(({ type }) => type)).not.toContain("setInFront");
  expect((await app.state()).game.board.turn).toBe("blue");

  await report(app, { type: "setInFront", front: true });
  await expect(app.status()).toHaveText("Your turn");
  await setPageHidden(page, true);
  await app.still();
  await app.tap("a6");
  await expect.poll(async () => (await app.state()).game.request).toBeGreaterThan(3);
  await expect(app.status()).toHaveText("Your turn");
});

test("a move ticks and a capture thumps, until vibration is switched off", async ({
  app,
  page,
}) => {
  const felt = () => orders(app, "vibrate").map(({ haptic }) => haptic);
  await app.open({ phone: true, fen: "x2o1/5/5/5/o3x x 0 1", seats: FRIENDS });
  await app.tap("b5");
  await expect.poll(felt).toEqual(["move"]);
  await app.still();
  await app.tap("c5");
  await expect.poll(felt).toEqual(["move", "capture"]);

  await app.press("Menu", "Settings");
  await page.getByRole("switch", { name: "Vibration" }).tap();
  await app.press("Close");
  await page.clock.install();
  await app.open({ phone: true });
  await app.tap("e2");
  await app.expectPieces("red", "a5 e1 e2");
  await page.clock.runFor(1000);
  await app.dwell();
  expect(felt()).toHaveLength(2);
});

test("two computers play without vibration, and a desktop has no such option", async ({
  app,
  page,
}) => {
  const computer = { type: "computer", level: 1 };
  await app.open({ phone: true, fen: startFen(5, 5), seats: { red: computer, blue: computer } });
  await app.press("Rematch");
  await expect(app.button("Rematch")).toBeVisible({ timeout: 30_000 });
  expect(orders(app, "vibrate")).toEqual([]);

  await app.open({ pace: NEVER });
  await app.press("Menu", "Settings");
  await expect(page.getByRole("switch", { name: "Sound" })).toBeVisible();
  await expect(page.getByRole("switch", { name: "Vibration" })).toHaveCount(0);
});

test("the phone is told the theme, for its status bar", async ({ app }) => {
  await app.open({ phone: true });
  await app.press("Menu", "Settings");
  await app.radio("Dark").tap();
  const themes = () => orders(app, "provide").map(({ theme }) => theme);
  await expect.poll(themes).toEqual(["system", "dark"]);
});

test("a long press opens the system's menu on text, and nowhere else", async ({ app, page }) => {
  const hasMenu = (target) =>
    target.evaluate((element) =>
      element.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true })),
    );
  await app.open({ phone: true });
  expect(await hasMenu(page.locator("[data-square=a7]"))).toBe(false);
  await app.press("Menu");
  expect(await hasMenu(app.button("Rules"))).toBe(false);
  await app.press("Settings");
  expect(await hasMenu(app.radio("Dark"))).toBe(false);
  await app.press("About");
  expect(await hasMenu(page.locator(".credits pre").first())).toBe(true);
  await app.press("Close", "Close", "My games", "Import");
  expect(await hasMenu(page.getByRole("textbox"))).toBe(true);
  await page.evaluate(`document.body.insertAdjacentHTML("beforeend", "<input id=field>")`);
  expect(await hasMenu(page.locator("#field"))).toBe(true);
});

test("the sound is suspended after the background, and a tap wakes it", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { resume, suspend } = AudioContext.prototype;
    window.audioCalls = [];
    for (const call of [resume, suspend]) {
      AudioContext.prototype[call.name] = function () {
        window.audioCalls.push(call.name);
        return call.call(this);
      };
    }
  });
  await app.open({ phone: true, seats: FRIENDS });
  await expect.poll(() => page.evaluate("audioCalls")).toContain("resume");
  await setPageHidden(page, true);
  await page.evaluate("audioCalls.length = 0");
  await setPageHidden(page, false);
  await app.tap("b7");
  expect(await page.evaluate("audioCalls.slice(0, 2)")).toEqual(["suspend", "resume"]);
});

test.describe("in India", () => {
  test.use({ timezoneId: "Asia/Kolkata" });

  test("an export's name has the local date and time", async ({ app, page }, { outputDir }) => {
    await app.open({ phone: true, seats: FRIENDS });
    await app.tap("b7");
    await app.openExport();
    await page.clock.setFixedTime("2027-03-04T20:01:02Z");
    app.bridge.chosenFile = `${outputDir}.pgn`;
    await app.press("Save as file");
    await expect.poll(() => app.bridge.offeredName).toBe("game-2027-03-05-013102.pgn");
  });
});

test("About shows the privacy statement of the docs", async ({ app, page }) => {
  await app.open({ phone: true });
  await app.press("Menu", "Settings", "About");
  await app.still();
  await page.getByText("Privacy", { exact: true }).tap();
  const [statement] = readFileSync(join(ROOT, "docs/privacy.md"), "utf8").split("\n## ");
  const [, ...paragraphs] = statement.trim().split("\n\n");
  await expect(page.locator(".privacy p:visible")).toHaveText(paragraphs);
});
