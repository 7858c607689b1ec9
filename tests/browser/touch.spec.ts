import { expect, FRIENDS, NEVER, startFen, test } from "./app";

/** Red can capture two pieces from c6, by a clone, and one from d4, by either of two jumps. */
const SKIRMISH = "3o3/1x1o3/7/1x5/4o2/7/o5x x 0 5";

test("a piece shows its clones and jumps, and a second tap moves it", async ({ app }) => {
  await app.open({ pace: NEVER });
  await app.tap("a7");
  await app.expectMarked('[data-role="clone"]', "a6 b6 b7");
  await app.expectMarked('[data-role="jump"]', "a5 b5 c5 c6 c7");
  await app.tap("c5");
  await app.expectPieces("red", "c5 g1");
  await app.expectMarked('[data-last="from"]', "a7");
  await app.expectMarked('[data-last="to"]', "c5");
});

test("one tap clones, and the computer answers", async ({ app }) => {
  await app.open();
  await app.tap("b6");
  await app.expectPieces("red", "a7 b6 g1");
  await expect(app.status()).toHaveText("Your turn");
  expect((await app.state()).game.board.lastMove.side).toBe("blue");
  await expect(app.page.locator('[data-last="to"]')).toHaveAttribute("aria-label", /, blue$/);
});

test("a square that only a jump reaches marks the pieces that can jump", async ({ app }) => {
  await app.open({ fen: SKIRMISH, pace: NEVER });
  await app.tap("d4");
  await app.expectMarked('[data-role="jumper"]', "b4 b6");
  await app.expectPieces("red", "b4 b6 g1");
  await app.tap("b6");
  await app.expectPieces("red", "b4 d4 e3 g1");
});

test("a square out of the selected piece's reach is offered, not played", async ({ app }) => {
  await app.open({ pace: NEVER });
  await app.tap("a7", "f1");
  await expect(app.status()).toHaveText("Tap again to confirm");
  await app.tap("d4");
  await app.expectMarked('[data-role="pending"]', "");
  expect((await app.state()).game.canUndo).toBe(false);
});

test("a drag jumps or clones", async ({ app }) => {
  await app.open({ fen: startFen(7, 7), seats: FRIENDS });
  await app.drag("a7", "c6");
  await app.expectPieces("red", "c6 g1");
  await app.drag("g7", "f6");
  await app.expectPieces("blue", "a1 f6 g7");
});

test("a press previews the captures, and sliding off cancels", async ({ app }) => {
  await app.open({ fen: SKIRMISH });
  await app.touch("Start", "c6");
  await app.expectMarked('[data-preview="capture"]', "d6 d7");
  await app.touch("Move", "c5");
  await app.expectMarked("[data-preview]", "");
  await app.touch("End");
  expect((await app.state()).game.canUndo).toBe(false);
});

test.describe("with a mouse", () => {
  test.use({ isMobile: false, hasTouch: false });

  test("the wheel reaches the last layout", async ({ app, page }) => {
    await app.open({ setup: { barriers: "layout" } });
    await app.button("New game").click();
    await app.dwell();
    await app.button("More").click();
    await app.dwell();
    await app.radio("Pillars").hover();
    await page.mouse.wheel(0, 2000);
    await expect(app.radio("Islands")).toBeInViewport();
  });

  test("hovering previews the captures, and a click plays them", async ({ app, page }) => {
    await app.open({ fen: SKIRMISH, pace: NEVER });
    await app.square("c6").hover();
    await app.expectMarked('[data-preview="capture"]', "d6 d7");
    await page.mouse.move(1, 1);
    await app.expectMarked("[data-preview]", "");
    await app.square("c6").click();
    await app.expectPieces("blue", "a1 e3");
    await app.expectMarked("[data-role]", "");
  });
});

const interruptions = {
  "leaves the board": async (app) => {
    await app.touch("Move", { x: 180, y: 5 });
    await app.touch("Move", "c5");
    await app.touch("End");
  },
  "is cancelled by the system": (app) => app.touch("Cancel"),
  "gets a second finger": async (app) => {
    await app.touch("Start", "c5", "f2");
    await app.touch("End");
  },
  "gets a second finger off the board": async (app) => {
    await app.touch("Start", "c5", { x: 180, y: 5 });
    await app.touch("End");
  },
  "ends out of reach": async (app) => {
    await app.touch("Move", "d4");
    await app.touch("End");
  },
};

for (const [what, interrupt] of Object.entries(interruptions)) {
  test(`a drag that ${what} puts the piece back`, async ({ app }) => {
    await app.open({ pace: NEVER });
    await app.still();
    const piece = app.square("a7").locator(".piece");
    const home = await piece.boundingBox();
    await app.touch("Start", "a7");
    await app.touch("Move", "c5");
    await app.expectMarked('[data-preview="land"]', "c5");
    expect(await piece.boundingBox()).not.toEqual(home);

    await interrupt(app);
    await expect.poll(() => piece.boundingBox()).toEqual(home);
    expect((await app.state()).game.canUndo).toBe(false);
    await app.tap("b7");
    await app.expectPieces("red", "a7 b7 g1");
  });
}

test("a fast double tap makes one move, even across the edge of a square", async ({ app }) => {
  await app.open({ fen: "x2o3/7/7/7/7/7/o5x x 0 1", seats: FRIENDS });
  const [b7, c7] = [await app.centre("b7"), await app.centre("c7")];
  const edge = (b7.x + c7.x) / 2;
  await app.doubleTap({ x: edge - 4, y: b7.y }, { x: edge + 4, y: b7.y });
  await app.expectPieces("red", "a7 b7 g1");
  expect((await app.state()).game.board.counts).toEqual({ red: 3, blue: 2 });
});

test("a fast double tap does not select the new piece", async ({ app }) => {
  await app.open({ pace: NEVER });
  const b7 = await app.centre("b7");
  await app.doubleTap(b7, b7);
  await app.expectPieces("red", "a7 b7 g1");
  await app.expectMarked("[data-role]", "");
});

test("a tap on the empty page at launch does not silence the next one", async ({ app, page }) => {
  await app.open({ pace: NEVER });
  const b7 = await app.centre("b7");
  const release = app.bridge.hold();
  await page.reload();
  await app.doubleTap(b7, b7, () => {
    release();
    return app.square("b7").waitFor();
  });
  await app.expectPieces("red", "a7 b7 g1");
});

test("a double tap that opens or closes a sheet does not reach what then lies under it", async ({
  app,
  page,
}) => {
  const doubleTap = async (name) => {
    const { x, y, width, height } = await app.button(name).boundingBox();
    const point = { x: x + width / 2, y: y + height / 2 };
    await app.doubleTap(point, point);
  };
  const fen = "x6/7/ooooooo/ooooooo/7/7/o5x x 0 1";
  await app.open({ fen, seats: FRIENDS, moves: "g2 ", preferences: { animation: false } });
  const { id } = (await app.state()).game;
  await doubleTap("New game");
  await expect(app.button("Start")).toBeVisible();
  expect((await app.state()).game.id).toBe(id);

  await app.press("Close", "Menu");
  await doubleTap("Close");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await app.expectMarked("[data-role]", "");
  expect((await app.state()).game.board.lastMove.to).toBe("g2");
});

test("taps during an animation, or before a move is saved, all count", async ({ app }) => {
  app.haste = 0;
  await app.open({ fen: startFen(7, 7), seats: FRIENDS });
  await app.tap("b7", "a2", "f1");
  await app.expectPieces("red", "a7 b7 f1 g1");
  const release = app.bridge.hold();
  await app.tap("g6", "a7", "a5", "b1");
  release();
  await app.expectPieces("blue", "a1 a2 b1 g6 g7");
  await app.expectPieces("red", "a5 b7 f1 g1");
});

test("captures wait for the piece to land, unless the next move cuts them short", async ({
  app,
  page,
}) => {
  const art = (name) =>
    app
      .square(name)
      .locator(".piece")
      .evaluate((piece) => getComputedStyle(piece).backgroundImage);
  const counts = page.locator(".count");
  app.haste = 0;
  await app.open({ fen: SKIRMISH, seats: FRIENDS });
  const [red, blue] = [await art("g1"), await art("a1")];
  await app.tap("c6");
  await app.expectPieces("blue", "a1 e3");
  expect([await art("d6"), await art("d7")]).toEqual([blue, blue]);
  await expect(counts).toHaveText(["3", "4"]);

  await app.tap("a2");
  await app.expectPieces("blue", "a1 a2 e3");
  expect([await art("d6"), await art("d7")]).toEqual([red, red]);
  await expect(counts).toHaveText(["6", "2"]);
});

test("a tap while the computer thinks is kept, but not played unseen", async ({ app }) => {
  await app.open({ pace: 2000 });
  await app.tap("b7", "f1");
  await expect(app.status()).toHaveText("Tap again to confirm");
  await expect.poll(async () => (await app.state()).game.board.lastMove.side).toBe("blue");
  await app.expectPieces("red", "a7 b7 g1");
  await app.tap("f1");
  await app.expectPieces("red", "a7 b7 f1 g1");

  await app.tap("g1");
  await app.expectMarked('[data-role="selected"]', "g1");
  await expect(app.square("g2")).toHaveAttribute("data-role", "clone");
});

test("with confirmation on, a tap or a drag waits for a second tap", async ({ app }) => {
  await app.open({ fen: startFen(7, 7), seats: FRIENDS, preferences: { confirmMoves: true } });
  await app.tap("b7", "b6");
  await app.expectMarked('[data-role="pending"]', "b6");
  expect((await app.state()).game.canUndo).toBe(false);
  await app.tap("b6");
  await app.expectPieces("red", "a7 b6 g1");

  await app.drag("g7", "e5");
  await expect(app.status()).toHaveText("Tap again to confirm");
  await app.tap("e5");
  await app.expectPieces("blue", "a1 e5");
});
