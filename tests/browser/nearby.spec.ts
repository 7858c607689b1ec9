import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, FRIENDS, NEVER, startFen } from "./app";
import { dialog, openList, row, setHidden, startGame, test } from "./lan";
import { expectGoodLayout } from "./layout";
import { SCREENS } from "./positions";

/** Waits for its turn first: a tap before it would only be kept. */
async function move(app, ...squares) {
  await expect.poll(async () => (await app.state()).game.targets.length).toBeGreaterThan(0);
  await app.still();
  await app.tap(...squares);
}

async function type(app, words) {
  await app.page.getByRole("textbox").fill(words);
  await app.page.keyboard.press("Enter");
}

test("one tap invites, one accepts, and the computer's game is kept", async ({ app, friend }) => {
  await openList(friend, "Bob", { fen: startFen(7, 7), moves: "g2 a2 ", pace: NEVER });
  await expect(dialog(friend)).toContainText("Your friend opens Nearby too");
  await openList(app, "Ann");
  await app.press("Board 7×7 · Red", "Less Width");
  await app.radio("Blue").tap();
  await app.press("Use this board");
  await row(app, "Bob").tap();
  await expect(dialog(app)).toContainText("Waiting for Bob to accept");
  await expect(dialog(friend)).toContainText(/Ann wants to play.*You play red6×7 · You start/);
  await friend.press("Accept");

  await expect(app.status()).toHaveText("Bob is thinking…");
  await move(friend, "f2");
  await app.expectPieces("red", "a7 f1 f2");
  await move(app, "a2");
  await friend.expectPieces("blue", "a1 a2 f7");
  await friend.press("Menu", "Later");
  await friend.expectPieces("red", "a7 g1 g2");
  await expect(app.status()).toHaveText("Bob stepped away");
  await expect(friend.button("Nearby")).toHaveAccessibleDescription("A friend is nearby");
  await friend.press("Dismiss", "Nearby");
  await row(friend, /Ann.*Continue/).tap();
  await friend.expectPieces("blue", "a1 a2 f7");
  await expect(dialog(friend)).toHaveCount(0);
});

test("an invitation is cancelled or declined, and can't be repeated", async ({ app, friend }) => {
  await Promise.all([openList(app, "Ann"), openList(friend, "Bob")]);
  await row(app, "Bob").tap();
  await expect(friend.button("Accept")).toBeVisible();
  await app.press("Cancel");
  await expect(friend.button("Accept")).toHaveCount(0);

  await row(app, "Bob").tap();
  await friend.press("Not now");
  for (const why of ["doesn’t want to play right now", "can’t be invited again so soon"]) {
    await expect(dialog(app)).toContainText(`Bob ${why}`);
    await expect(dialog(friend)).toHaveAccessibleName("Nearby");
    await app.press("OK");
    await row(app, "Bob").tap();
  }
});

test("a takeback, a draw, a rematch and a resignation", async ({ app, friend }) => {
  await startGame(app, friend);
  await move(app, "g2");
  await app.press("Undo");
  await expect(friend.status()).toHaveText("Let Ann undo a move?");
  await friend.press("Yes");
  for (const player of [app, friend]) await player.expectPieces("red", "a7 g1");
  await expect(app.status()).toHaveText("The move was undone");

  await app.press("Menu", "Draw");
  await friend.press("No");
  await expect(app.status()).toHaveText("No draw, says Bob");
  await friend.press("Menu", "Draw");
  await app.press("Yes");
  await expect(friend.page.getByRole("alert")).toContainText("DrawYou both agreed");

  await app.press("Rematch");
  await expect(dialog(friend)).toContainText(/Ann wants a rematch.*You play red/);
  await friend.press("Accept", "Menu", "Resign", "Resign");
  await expect(app.page.getByRole("alert")).toContainText("You win!Bob resigned");
  await expect(app.page.locator(".player.blue")).toContainText("YouWon 1");

  for (const player of [app, friend]) await player.press("Menu", "Details");
  await expect(dialog(friend)).toContainText("0 won, 1 lost, 1 drawn");
  const code = await app.page.locator(".code").textContent();
  expect(code).toMatch(/^\d{3} \d{3}$/);
  await expect(friend.page.locator(".code")).toHaveText(code);
});

test("a friend in the background is named, and after 20 s the computer stands in @slow", async ({
  app,
  friend,
}) => {
  await startGame(app, friend, { fen: startFen(5, 5), seats: FRIENDS });
  await setHidden(friend, true);
  await expect(app.status()).toHaveText("Bob left the app");
  await move(app, "g2");
  await expect(app.button("Play the computer")).toHaveCount(0);
  await app.press("Play the computer");
  await expect(app.page.locator(".player.blue")).toContainText("Level 2");

  await setHidden(friend, false);
  await friend.expectPieces("red", "a7 g1 g2");
  await expect(app.page.getByRole("alert")).toHaveText("Bob is waiting for you");
  await app.press("Continue");
  await expect(app.status()).toHaveText("Bob is thinking…");
});

test("a game ended while apart has no result on either side", async ({ app, friend }) => {
  await startGame(app, friend);
  await friend.bridge.kill();
  await expect(app.status()).toHaveText("Reconnecting…");
  await app.press("Menu", "End", "End the game");
  await friend.open();
  for (const player of [app, friend]) {
    await expect(player.page.getByRole("alert")).toContainText("No result");
  }
});

test("a game that ends while it is put aside is told of", async ({ app, friend }) => {
  await startGame(app, friend);
  await friend.press("Menu", "Later");
  await expect(app.status()).toHaveText("Bob stepped away");
  await app.press("Menu", "End", "End the game");
  await expect(friend.page.getByRole("alert")).toHaveText("Your game with Ann has ended");
  await friend.press("Show");
  await expect(friend.page.getByRole("alert")).toContainText("No result");
  await friend.press("Leave");
  await expect(friend.page.getByRole("alert")).toHaveCount(0);
});

test("Join takes the code that Host shows", async ({ app, friend }) => {
  await openList(friend, "Bob");
  await friend.press("Can’t find your friend?", "Host");
  await expect(friend.page.locator(".code")).toHaveText("24NZW");
  await friend.page.getByText("Details").tap();
  await expect(friend.page.getByText("192.168.1.23:28299")).toBeVisible();

  await openList(app, "Ann");
  await app.press("Can’t find your friend?", "Join", "Invite");
  await expect(app.page.getByRole("alert")).toHaveText("Type something first.");
  await type(app, " 24nzw ");
  await friend.press("Accept");
  for (const player of [app, friend]) await expect(dialog(player)).toHaveCount(0);
});

test("a name is generated, can be changed, and stays text", async ({ app, friend }) => {
  await Promise.all([openList(app), openList(friend, "Bob")]);
  await app.page.getByRole("button", { name: /^Your name [A-Z][a-z]+ [A-Z][a-z]+$/ }).tap();
  await type(app, "x".repeat(41));
  await expect(app.page.getByRole("alert")).toHaveText("A name can have at most 40 characters.");
  const name = "<img src=x onerror=alert(1)>";
  await type(app, name);
  await expect(row(friend, name)).toBeVisible();
  await app.open();
  await app.press("Nearby");
  await expect(app.button(`Your name ${name}`)).toBeVisible();
});

test("the list, an invitation and a question fit every screen", async ({ app, friend }) => {
  const onEveryScreen = async () => {
    for (const screen of SCREENS) {
      await app.page.setViewportSize(screen);
      await expectGoodLayout(app);
    }
  };
  await Promise.all([openList(app, "Ann"), openList(friend, "W".repeat(40))]);
  await row(app, "Invite").waitFor();
  await onEveryScreen();
  await row(friend, "Invite").tap();
  await app.button("Accept").waitFor();
  await onEveryScreen();
  await app.press("Accept");
  await move(friend, "g2");
  await friend.press("Undo");
  await app.button("Yes").waitFor();
  await onEveryScreen();
  await app.press("Menu");
  await onEveryScreen();
});

test("an edited board is played nearby, and the game is kept in My games", async ({
  app,
  friend,
}) => {
  const layout = "xx2o/5/1-3/5/o4 o 0 1";
  await startGame(app, friend, { setup: { barriers: "layout", layout } });
  await friend.expectPieces("barrier", "b3");
  await move(friend, "a2");
  await app.expectPieces("blue", "a1 a2 e5");

  await app.press("Menu", "Later", "Menu", "My games", "Delete");
  await expect(dialog(app)).toContainText("must first end on both devices");
  await expect(dialog(app)).toContainText(/Bob.*Unfinished/);
  await app.press("Continue");
  await app.expectPieces("blue", "a1 a2 e5");
  await app.bridge.call({
    type: "act",
    game: (await app.state()).game.id,
    action: { type: "resign" },
  });
  await expect.poll(async () => (await app.state()).game.remote.settled).toBe(true);

  await app.press("Menu", "My games");
  await expect(dialog(app)).toContainText(/Bob.*You lost/);
  await app.press("Delete");
  await expect(dialog(app)).toContainText("Game deleted");
  expect((await app.state()).game.remote).toBeNull();
});

test("an invitation carries a clock and a head start, and a broken link hides the board", async ({
  app,
  friend,
}) => {
  await Promise.all([openList(app, "Ann"), openList(friend, "Bob")]);
  await app.page.getByRole("button", { name: "7×7" }).tap();
  await app.page.getByRole("slider", { name: "Head start" }).fill("-2");
  await app.page.getByRole("slider", { name: "Clock" }).fill("7");
  await app.page.locator(".top .primary").tap();
  await app.still();
  await row(app, "Invite").tap();
  await expect(dialog(friend)).toContainText("You get 2 extra pieces5 min each, plus 3 s a move");
  await friend.press("Accept");
  await expect(app.button("Hint")).toBeDisabled();
  await app.tap("g2");
  await friend.expectPieces("red", "a7 g1 g2");
  await friend.tap("b2");
  await expect(friend.page.getByRole("timer", { name: "Red" })).toHaveText(/4:5\d/);
  await app.press("Menu");
  await expect(app.button("Analyse")).toHaveCount(0);
  await app.press("Close");

  await setHidden(friend, true);
  await expect(app.page.getByText(/board is hidden, for at most (2:00|1:5\d)/)).toBeVisible();
  await expect(app.square("a1")).toBeHidden();
  await expect(app.page.locator('[data-runs="true"]')).toHaveCount(0);
  await app.press("Menu");
  await expect(app.button("My games")).toBeDisabled();
  await expect(app.page.locator(".actions button")).toHaveText(["Draw", "End", "Later", "Details"]);
  await app.press("Close");
  await setHidden(friend, false);
  await expect(app.square("a1")).toBeVisible();
  await app.press("Menu", "Resign", "Resign", "Rematch");
  await expect(dialog(friend)).toContainText("You get 2 extra pieces");
});

test("a request that is passed over is told of, and so is why Join opens an old game", async ({
  app,
  friend,
}) => {
  await startGame(app, friend);
  await move(app, "g2");
  await app.press("Undo");
  await friend.button("Yes").waitFor();
  await move(friend, "a2");
  await expect(app.status()).toHaveText("Bob played on: no undo");
  await app.press("Menu", "Later", "Nearby", "Can’t find your friend?", "Join");
  await type(app, "Bob");
  await expect(app.page.getByRole("alert")).toContainText("This is your open game with Bob");
  await move(app, "g3");
  await expect(app.page.getByRole("alert")).toHaveCount(0);
});

test("Later warns of the clock and keeps it in sight, and a win on time can be claimed", async ({
  app,
  friend,
}) => {
  await startGame(app, friend, { setup: { clock: { seconds: 300, increment: 0 } } });
  await move(app, "g2");
  await move(friend, "a2");
  await app.press("Menu", "Later");
  await expect(dialog(app)).toContainText("Your clock doesn’t stop");
  await app.press("Leave anyway");
  await expect(app.page.getByRole("alert")).toHaveText("Your move against Bob");
  await expect(app.page.locator(".reminder").getByRole("timer")).toHaveText(/4:[45]\d/);
  for (const screen of SCREENS.toReversed()) {
    await app.page.setViewportSize(screen);
    await expectGoodLayout(app);
  }
  await app.press("Continue");
  await move(app, "g3");

  // As if Bob had been gone for seven minutes.
  const path = join(app.dataDir, "games", `${(await app.state()).game.id}.json`);
  await Promise.all([friend.bridge.kill(), app.bridge.kill()]);
  const file = JSON.parse(await readFile(path, "utf8"));
  file.nearby.account.theirPause = 120_000;
  file.nearby.timing[0] = 305_000;
  await writeFile(path, JSON.stringify(file));
  await app.open();
  await expect(app.status()).toHaveText("Bob is out of time");
  await app.press("Claim the win");
  await expect(app.page.getByRole("alert")).toContainText("You win!");
});
