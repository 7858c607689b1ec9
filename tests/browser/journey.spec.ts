import { expect, NEVER, test } from "./app";
import { giveUp, openStage, stop, storeJourney, winByHints } from "./journey";
import { expectGoodLayout, expectGoodSheet } from "./layout";

const verdict = (app) => app.page.locator(".verdict");

test("a stage is passed, its stars are kept, and the next one follows", async ({ app }) => {
  await app.open();
  await app.press("Menu", "Journey");
  await expect(stop(app, 1)).toHaveAttribute("aria-current", "step");
  await expect(stop(app, 4)).toBeDisabled();
  await stop(app, 1).focus();
  await app.page.keyboard.press("Enter");
  await expectGoodSheet(app);
  await app.press("Play");
  await expect(app.page.getByRole("list", { name: "Goals" }).locator("li")).toHaveCount(3);
  await expectGoodLayout(app);

  await winByHints(app);
  await expect(verdict(app)).toContainText("You did it!");
  await expectGoodLayout(app);
  const stars = await verdict(app).locator(".star.lit").count();
  await app.press("Next stage");
  await expect(app.page.getByRole("dialog", { name: "Stage 2" })).toBeVisible();

  await app.open();
  await app.press("Journey");
  await expect(stop(app, 1)).toHaveAccessibleDescription(`${stars} of 3 stars`);
  await expect(stop(app, 2)).toHaveAttribute("aria-current", "step");
  await expect(stop(app, 4)).toBeEnabled();
});

test("the third loss offers a head start", async ({ app }) => {
  await app.open({ pace: NEVER });
  await app.press("Menu", "Journey");
  await openStage(app, 1);
  await app.press("Play");
  const { red } = (await app.state()).game.board.counts;
  for (const losses of [1, 2, 3]) {
    await giveUp(app);
    await expect(verdict(app)).toContainText("Not this time");
    await expect(app.button("Head start")).toHaveCount(losses === 3 ? 1 : 0);
    await app.press(losses === 3 ? "Head start" : "Try again");
  }
  expect((await app.state()).game.board.counts.red).toBe(red + 3);
  await expect(app.page.locator('.stage-goals [data-star="missed"]')).toHaveCount(2);
});

test("the daily challenge follows the device's date, and shows the streak", async ({ app }) => {
  await app.page.clock.setFixedTime(new Date(1970, 0, 11, 12));
  app.store("progress.json", { journey: { "day-7": { stars: 1 }, "day-9": { stars: 3 } } });
  await app.open({ pace: NEVER });
  await app.press("Menu", "Journey");
  await expect(app.button("Daily challenge")).toHaveAccessibleDescription("Streak: 2 days");
  await app.press("Daily challenge", "Play");
  expect((await app.state()).game.stage.id).toBe("day-10");
});

test("a second player has a journey of their own, under a name that stays text", async ({
  app,
}) => {
  await app.open();
  await storeJourney(app, [3, 1]);
  await app.open();
  await app.press("Menu");
  await expect(app.button("Journey")).toHaveAccessibleDescription(/^Stage 3 of/);
  await expect(app.button("Player 1")).toHaveCount(0);

  await app.press("Settings", "Players", "Add a player");
  await app.page.getByRole("textbox").fill("<b>Zoe</b>");
  await app.press("Save", "<b>Zoe</b>");
  await expect(app.page.locator(".scoreboard")).toContainText("<b>Zoe</b>");
  await app.press("Menu");
  await expect(app.button("Journey")).toHaveAccessibleDescription(/^Stage 1 of/);

  await app.press("<b>Zoe</b>", "Remove", "Remove", "Close");
  await expect(app.button("Journey")).toHaveAccessibleDescription(/^Stage 3 of/);
  await expect(app.button("Player 1")).toHaveCount(0);
});
