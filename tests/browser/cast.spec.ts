// The characters' moods and remarks, on the game screen.

import { expect, NEVER, startFen, test } from "./app";
import { LANGUAGES, textsOf } from "./words";

const GOBBLE = { more: { character: "gobble" }, pace: NEVER };
const START = { ...GOBBLE, fen: startFen(7, 7) };
/** After the two moves, d4 takes four pieces. */
const HOLE = { ...GOBBLE, fen: "x5o/7/3oo2/2x1o2/4o2/7/o5x x 0 1", moves: "b7 f7" };
const gobble = (occasion) => textsOf(`cast-lines-gobble-${occasion}`);

const bubble = (app) => app.page.locator(".speech .bubble");
const face = (app) => app.page.locator(".scoreboard .portrait");

/** From then on the page's timers run only when the test says. */
async function stopTimers(page) {
  await page.addInitScript(() => {
    const [timers, { setTimeout: start, clearTimeout: clear }] = [new Map(), window];
    window.setTimeout = (run, delay) => {
      const id = start(delay >= 2000 ? () => {} : run, delay);
      if (delay >= 2000) timers.set(id, run);
      return id;
    };
    window.clearTimeout = (id) => timers.delete(id) || clear(id);
    window.runTimers = () => [...timers].map(([id, run]) => timers.delete(id) && run());
  });
}

const letTimePass = (page, until) =>
  expect(async () => {
    await page.evaluate("runTimers()");
    await until();
  }).toPass();

test.beforeEach(({ page }) => stopTimers(page));

test("a greeting is spoken, keeps off the board, and goes by itself", async ({ app, page }) => {
  await app.open(START);
  expect([...gobble("greeting"), ...gobble("otherGreeting")]).toContain(
    await bubble(app).textContent(),
  );
  await expect(page.locator(".speech [aria-live=polite]")).toContainText("Gobble says:");
  await expect(bubble(app)).toHaveCSS("pointer-events", "none");
  await app.still();
  const [words, corner] = [await bubble(app).boundingBox(), await app.square("g7").boundingBox()];
  expect(words.y + words.height).toBeLessThanOrEqual(corner.y);
  await letTimePass(page, async () => expect(await bubble(app).count()).toBe(0));
  expect(await app.square("g7").boundingBox()).toEqual(corner);
});

test("every remark fits on one line of the narrowest phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open(START);
  const lines = [...LANGUAGES.keys()].flatMap((language) => textsOf("cast-lines-", language));
  const tooLong = await bubble(app).evaluate((element, all) => {
    const overflows = (line) => {
      element.textContent = "Hi";
      const oneLine = element.offsetHeight;
      element.textContent = line;
      return element.offsetHeight > oneLine || element.offsetWidth > innerWidth;
    };
    return all.filter(overflows);
  }, lines);
  expect(tooLong).toEqual([]);
});

test("a big capture surprises a character, who remarks on it only once", async ({ app, page }) => {
  await app.open(HOLE);
  await expect(face(app)).toHaveAttribute("data-mood", "calm");
  await app.tap("c4", "d4");
  await expect(face(app)).toHaveAttribute("data-mood", "surprised");
  await expect(bubble(app)).toHaveText(gobble("impressed"));
  await letTimePass(page, async () => {
    expect(await face(app).getAttribute("data-mood")).toBe("thinking");
    expect(await bubble(app).count()).toBe(0);
  });

  await app.press("Undo");
  await app.tap("c4", "d4");
  await expect(face(app)).toHaveAttribute("data-mood", "surprised");
  await app.dwell();
  await expect(bubble(app)).toHaveCount(0);
});

test("the face shows a clear lead, either way", async ({ app }) => {
  for (const [fen, mood] of [
    ["xxxxxxx/xx5/7/7/7/7/o6 x 0 1", "worried"],
    ["ooooooo/oo5/7/7/7/7/x6 x 0 1", "happy"],
  ]) {
    await app.open({ ...GOBBLE, fen });
    await expect(face(app)).toHaveAttribute("data-mood", mood);
  }
});

test("a character has a last word, but not again at the next launch", async ({ app }) => {
  await app.open({ ...GOBBLE, fen: "x1o4/7/7/7/7/7/7 x 0 1" });
  await app.tap("a7", "b7");
  await expect(bubble(app)).toHaveText(gobble("lost"));
  await app.open();
  await expect(face(app)).toHaveAttribute("data-mood", "surprised");
  await app.dwell();
  await expect(bubble(app)).toHaveCount(0);
});

test("nothing is said beside a clock, or with the remarks turned off", async ({ app }) => {
  await app.open({ ...START, preferences: { lines: false } });
  await app.dwell();
  await expect(bubble(app)).toHaveCount(0);

  await app.open({ ...START, preferences: { lines: true } });
  await expect(bubble(app)).toBeVisible();
  const clock = { seconds: 300, increment: 0 };
  const setup = { ...(await app.state()).options.setup, character: "gobble", clock };
  await app.bridge.call({ type: "newGame", setup, seed: 1 });
  await expect(app.page.locator(".clock")).toHaveCount(2);
  await app.dwell();
  await expect(bubble(app)).toHaveCount(0);
});
