import { expect, HUMAN, NEVER, startFen, test } from "./app";
import { expectGoodLayout } from "./layout";
import { report } from "./phone";
import { MIDDLE_GAMES, SCREENS, SPLITS_AND_TABLETS } from "./positions";

for (const [size, fen] of Object.entries(MIDDLE_GAMES)) {
  test(`${size} fits every screen, in play and at the end, through a reload`, async ({
    app,
    page,
  }) => {
    await app.open({ fen, seats: { red: HUMAN, blue: { type: "computer", level: 11 } } });
    const red = await app.holding("red");
    for (const ended of [false, true]) {
      if (ended) await app.press("Menu", "Resign", "Resign");
      await expect(app.button("Rematch")).toHaveCount(Number(ended));
      for (const screen of SCREENS) {
        await page.setViewportSize(screen);
        await expectGoodLayout(app);
      }
      await page.reload();
      await app.expectPieces("red", red);
    }
  });
}

test("the board keeps its place when a game ends", async ({ app, page }) => {
  const places = async () => {
    const boxes = [];
    for (const screen of [...SCREENS, { width: 390, height: 700 }, { width: 820, height: 1180 }]) {
      await page.setViewportSize(screen);
      await expectGoodLayout(app);
      boxes.push(await page.locator(".board").boundingBox());
    }
    return boxes;
  };
  // The first game, under the offer of the tutorial, with the longest words for its end.
  const layout = "x6/7/1o5/7/7/7/7 x 0 1";
  await app.open({ setup: { level: 11, barriers: "layout", layout } });
  await expect(app.button("Learn it")).toBeVisible();
  const before = await places();
  await app.tap("b6");
  await expect(page.getByRole("alert")).toContainText("Computer ran out of pieces");
  expect(await places()).toEqual(before);
});

test("the coordinates lie on the tray, clear of every square", async ({ app, page }) => {
  await app.open({ fen: startFen(10, 10), pace: NEVER, preferences: { coordinates: true } });
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await expectGoodLayout(app);
    const [tray, corner] = [
      await page.locator(".board").boundingBox(),
      await app.square("a1").boundingBox(),
    ];
    const labels = await page.$$eval(".coordinate", (all) =>
      all.map((it) => ({
        ...it.getBoundingClientRect().toJSON(),
        cut: it.scrollWidth > it.clientWidth,
      })),
    );
    expect(labels).toHaveLength(20);
    const astray = ({ left, right, top, bottom, cut }) =>
      cut ||
      left < tray.x - 0.1 ||
      bottom > tray.y + tray.height ||
      (right > corner.x + 0.1 && top < corner.y + corner.height - 0.1);
    expect(labels.filter(astray)).toEqual([]);
  }
  await app.tap("j2");
  await app.expectPieces("red", "a10 j1 j2");
});

test("the sheets fit every screen", async ({ app, page }) => {
  await app.open();
  for (const presses of [["New game"], ["More"], ["Close", "Close", "Menu"], ["Settings"]]) {
    await app.press(...presses);
    for (const screen of [...SPLITS_AND_TABLETS, ...SCREENS]) {
      await page.setViewportSize(screen);
      await expectGoodLayout(app);
      await expect(page.getByRole("dialog")).toBeInViewport({ ratio: 0.99 });
    }
  }
});

test("everything keeps clear of the safe-area insets", async ({ app, page }) => {
  await app.open({ fen: MIDDLE_GAMES["5x10"], phone: true });
  const insets = { top: 47, right: 12, bottom: 34, left: 24, keyboard: 0 };
  await report(app, { type: "setInsets", insets });
  await page.reload();
  await expect(page.locator(".game")).toHaveCSS("padding-top", "47px");
  for (const screen of SCREENS.slice(2)) {
    await page.setViewportSize(screen);
    await expectGoodLayout(app);
  }
});

test("the board and the controls fit split screens and tablets", async ({ app, page }) => {
  await app.open({ fen: MIDDLE_GAMES["10x10"], phone: true });
  const insets = { top: 24, right: 0, bottom: 0, left: 0, keyboard: 0 };
  await report(app, { type: "setInsets", insets });
  for (const ended of [false, true]) {
    if (ended) await app.press("Menu", "Resign", "Resign");
    for (const screen of SPLITS_AND_TABLETS) {
      await page.setViewportSize(screen);
      await expectGoodLayout(app);
      expect((await page.locator(".board").boundingBox()).width).toBeGreaterThan(150);
    }
  }
});

test("nothing scrolls, zooms or selects", async ({ app, page }) => {
  await app.open({ pace: NEVER });
  const { x, y } = await app.status().boundingBox();
  await app.drag({ x: 180, y: 20 }, { x: 180, y: 400 });
  await app.touch("Start", { x: 150, y }, { x: 210, y });
  for (const spread of [50, 90, 150]) {
    await app.touch("Move", { x: 180 - spread, y }, { x: 180 + spread, y });
  }
  await app.touch("End");
  await app.doubleTap({ x: x + 20, y: y + 8 }, { x: x + 20, y: y + 8 });
  await app.status().dblclick();
  const seen = await page.evaluate(() => [scrollY, visualViewport.scale, String(getSelection())]);
  expect(seen).toEqual([0, 1, ""]);
});

test("sides, clone targets and jump targets differ by shape, not just colour", async ({
  app,
  page,
}) => {
  await app.open({ pace: NEVER });
  await app.tap("g1");
  await app.still();
  // Each of these points of a square, as 1 where it differs clearly from an empty square in grey.
  const points = { middle: [0.5, 0.5], ring: [0.5, 0.295], shoulder: [0.27, 0.25] };
  const greys = async (square) => {
    const png = (await app.square(square).screenshot()).toString("base64");
    return page.evaluate(
      async ([png, points]) => {
        const image = new Image();
        image.src = `data:image/png;base64,${png}`;
        await image.decode();
        const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
        canvas.filter = "grayscale(1)";
        canvas.drawImage(image, 0, 0);
        return points.map(
          ([x, y]) => canvas.getImageData(x * image.width, y * image.height, 1, 1).data[0],
        );
      },
      [png, Object.values(points)],
    );
  };
  const empty = await greys("d4");
  const shape = async (square) =>
    (await greys(square)).map((grey, index) => Number(Math.abs(grey - empty[index]) > 25)).join("");

  expect({ clone: await shape("f1"), jump: await shape("e1") }).toEqual({
    clone: "100",
    jump: "010",
  });
  expect([await shape("a7"), await shape("g7")]).toEqual([
    expect.stringMatching(/^1.1$/),
    expect.stringMatching(/^1.0$/),
  ]);
});

test("the first screen loads less than 60 KB, gzipped", async ({ app }) => {
  expect(await app.firstScreenBytes()).toBeLessThan(60_000);
});
