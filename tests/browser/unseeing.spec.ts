import { expect, FRIENDS, NEVER, startFen } from "./app";
import { expectNearbyGame, test } from "./lan";
import { BLUE_STUCK, HOLE } from "./positions";
import { byKeyboard, byScreenReader, listen } from "./unseeing";

const preferences = { animation: false, knowsOfRating: true };

/** Asks for the whole hint, and plays the move that it hears. */
async function followHint(user, hears) {
  await user.press("Hint");
  await hears(/Try the piece on/);
  await user.press("Hint");
  const [, from, to] = await hears(/(?:Clone|Jump) from (\w+) to (\w+)/);
  await user.square(from);
  await user.square(to);
}

for (const [means, use] of Object.entries({
  keyboard: byKeyboard,
  "screen reader": byScreenReader,
})) {
  test(`a whole game by ${means}`, async ({ app, page }) => {
    await app.open({ fen: startFen(5, 5), preferences });
    const [user, hears] = [use(app), await listen(app)];
    for (let over = false; !over; ) {
      await followHint(user, hears);
      const said = await hears(
        /Red (clones|jumps from \w+) to \w+.*Red \d+, blue \d+\..*(Your turn|no move|win|Draw)/,
      );
      over = /win|Draw/.test(said[2]);
    }
    await user.press("Rematch");
    await hears(/A new board\. Red 2, blue 2\./);
    if (use === byKeyboard) await expect(page.locator("[data-square]:focus")).toHaveCount(1);
  });

  test(`a puzzle by ${means}`, async ({ app }) => {
    await app.open({ fen: startFen(7, 7), preferences });
    const [user, hears] = [use(app), await listen(app)];
    for (const name of ["Menu", "Learn", "Puzzles", /^Punish the hole/]) await user.press(name);
    await hears(/You play (red|blue)/);
    await followHint(user, hears);
    await hears(/Solved!/);
    await user.press("Next puzzle");
    await hears(/Find the best move/);
  });

  test(`a review by ${means}`, async ({ app }) => {
    await app.open({ ...HOLE, preferences, pace: NEVER });
    const [user, hears] = [use(app), await listen(app)];
    for (const name of ["Menu", "Resign", "Resign"]) await user.press(name);
    await hears(/Computer wins.*You resigned/);
    await user.press("Review");
    await hears(/The game slipped away from you/);
    for (const name of ["Go through the game", "Next slip"]) await user.press(name);
    await hears(/leaves a hole, where blue takes 8.*better/);
    await user.press("Try again");
    await followHint(user, hears);
    await hears(/That is the best move/);
  });

  test(`on the tour: nearby invitations by ${means}`, async ({ app, friend }) => {
    const [ann, bob] = [use(app), use(friend)];
    await app.open({ nearby: { name: "Ann" }, preferences });
    await friend.open({ nearby: { name: "Bob" }, preferences });
    const bobHears = await listen(friend);
    await bob.press("Nearby");
    await ann.press("Nearby");
    await bobHears(/Ann/);
    await ann.press("Invite");
    await expect(friend.page.getByRole("dialog")).toHaveAccessibleDescription(
      /Ann.*You play blue/i,
    );
    await expect(friend.page.getByRole("dialog")).toBeFocused();
    await bob.press("Accept");
    await expectNearbyGame(app);
    await ann.square("g2");
    await bobHears(/Red clones to g2\. Red 3, blue 2\..*next to a blue piece/);
  });
}

test("captures, passes and an undo are spoken", async ({ app }) => {
  await app.open({ fen: "x1o2/2o2/5/5/o4 x 0 5", seats: FRIENDS, preferences });
  let hears = await listen(app);
  await app.tap("b5");
  await hears(/Red clones to b5 and takes 2: c4, c5\. Red 4, blue 1\./);
  await app.press("Undo");
  await hears(/Undone\. Red 1, blue 3\./);
  await app.open({ fen: BLUE_STUCK });
  hears = await listen(app);
  await app.tap("d5");
  await hears(/Red clones to d5\. Blue passes\./);
});
