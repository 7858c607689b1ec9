import { expect } from "./app";
import { dialog, openList, row, startGame, test } from "./lan";
import { expectGoodLayout } from "./layout";
import { orders, pressBack, report } from "./phone";
import { SCREENS } from "./positions";

const access = (access) => ({ type: "setAccess", access });

test("the permission is asked for with a reason, and a refusal leads to the settings", async ({
  app,
  friend,
  page,
}) => {
  await openList(friend, "Bob");
  await app.open({ phone: true });
  await report(app, access("unasked"));
  await app.press("Nearby");
  await expect(dialog(app)).toContainText("needs to see the devices on your network");
  expect(orders(app, "askForNetwork")).toHaveLength(0);
  await app.press("Continue");
  await expect.poll(() => orders(app, "askForNetwork")).toHaveLength(1);

  await report(app, access("refused"));
  await app.press("Open Settings");
  await expect.poll(() => orders(app, "openSettings")).toHaveLength(1);
  for (const screen of SCREENS.toReversed()) {
    await page.setViewportSize(screen);
    await expectGoodLayout(app);
    await expect(app.button("Open Settings")).toBeInViewport({ ratio: 0.99 });
  }
  await app.press("Close");
  await app.tap("b7");
  await expect.poll(async () => (await app.state()).game.board.counts.blue).toBe(3);

  await app.press("Nearby");
  await report(app, access("allowed"));
  await expect(row(app, "Bob")).toBeVisible();
});

test("a nearby game says so when the permission is taken away, and goes on after a lock", async ({
  app,
  friend,
}) => {
  await startGame(app, friend, { phone: true });
  await report(app, access("refused"));
  await expect(app.status()).toHaveText("No access to the Wi-Fi: tap Nearby");
  await report(app, { type: "setInFront", front: false }, access("allowed"));
  await expect(friend.status()).toHaveText("Ann left the app");
  await report(app, { type: "setInFront", front: true });
  await expect(friend.status()).toHaveText("Ann is thinking…");
  await app.tap("b7");
  await friend.expectPieces("red", "a7 b7 g1");
});

test("Back declines an invitation, and leaves the list under it open", async ({ app, friend }) => {
  await Promise.all([openList(app, "Ann", { phone: true }), openList(friend, "Bob")]);
  await row(friend, "Invite").tap();
  await expect(app.button("Accept")).toBeEnabled();
  expect(await pressBack(app)).toBe(false);
  await expect(dialog(friend)).toContainText("Ann doesn’t want to play right now");
  await expect(dialog(app)).toHaveAccessibleName("Nearby");
});

/** Whether all of it is between these heights, and not scrolled out of its sheet. */
async function expectBetween(element, top, bottom) {
  await expect(element).toBeInViewport({ ratio: 0.99 });
  await expect
    .poll(async () => {
      const { y, height } = await element.boundingBox();
      return y >= top && y + height <= bottom;
    })
    .toBe(true);
}

test("Android's keyboard leaves the text field in view", async ({ app, page, friend: _ }) => {
  await openList(app, "Ann", { phone: true });
  await app.press("Can’t find your friend?", "Join");
  for (const { width, height, keyboard } of [
    { width: 360, height: 640, keyboard: 290 },
    { width: 800, height: 360, keyboard: 210 },
  ]) {
    await page.setViewportSize({ width, height });
    const insets = { top: 24, right: 0, bottom: 24, left: 0, keyboard };
    await report(app, { type: "setInsets", insets });
    await expectBetween(page.getByRole("textbox"), 24, height - keyboard);
    if (height > width) await expectBetween(app.button("Invite"), 24, height - keyboard);
  }
});

test("so does iOS's, which shrinks and pans the visual viewport", async ({
  app,
  page,
  friend: _,
}) => {
  await openList(app, "Ann", { phone: true });
  await app.press("Can’t find your friend?", "Join");
  for (const offsetTop of [0, 200]) {
    await page.evaluate((offsetTop) => {
      for (const [name, value] of Object.entries({ offsetTop, height: 340 })) {
        Object.defineProperty(visualViewport, name, { value, configurable: true });
      }
      visualViewport.dispatchEvent(new Event(offsetTop ? "scroll" : "resize"));
    }, offsetTop);
    await expectBetween(dialog(app), offsetTop, offsetTop + 340);
  }
});
