import { expect, FRIENDS, NEVER, startFen, test } from "./app";
import { setHidden } from "./lan";
import { orders, pressBack, report } from "./phone";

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
  await page.waitForTimeout(500);
  expect((await app.state()).game.board.turn).toBe("blue");

  await report(app, { type: "setInFront", front: true });
  await expect(app.status()).toHaveText("Your turn");
  await setHidden(app, true);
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

  await app.press("Menu");
  await page.getByRole("switch", { name: "Vibration" }).tap();
  await app.press("Close");
  await app.open({ phone: true });
  await app.tap("e2");
  await app.expectPieces("red", "a5 e1 e2");
  await page.waitForTimeout(700);
  expect(felt()).toHaveLength(2);
});

test("two computers play without vibration, and a desktop has no such option", async ({
  app,
  page,
}) => {
  const computer = { type: "computer", level: 1 };
  await app.open({ phone: true, fen: startFen(5, 5), seats: { red: computer, blue: computer } });
  await app.press("Play again");
  await expect(app.button("Play again")).toBeVisible({ timeout: 30_000 });
  expect(orders(app, "vibrate")).toEqual([]);

  await app.open({ pace: NEVER });
  await app.press("Menu");
  await expect(page.getByRole("switch", { name: "Sound" })).toBeVisible();
  await expect(page.getByRole("switch", { name: "Vibration" })).toHaveCount(0);
});

test("the phone is told the theme, for its status bar", async ({ app }) => {
  await app.open({ phone: true });
  await app.press("Menu");
  await app.radio("Dark").tap();
  const themes = () => orders(app, "provide").map(({ theme }) => theme);
  await expect.poll(themes).toEqual(["system", "dark"]);
});
