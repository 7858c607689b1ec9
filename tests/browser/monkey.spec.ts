// Seeded taps, drags, keys, Back presses and resizes. `ATAXX_MONKEY` gives their number.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "./app";
import { openList, test } from "./lan";
import { ANNOTATED, SCREENS, SPLITS_AND_TABLETS } from "./positions";

const ACTIONS = Number(process.env.ATAXX_MONKEY ?? 250);
/** Playwright gets slower with each step of a test, so a long run is cut into several. */
const ACTIONS_A_TEST = Math.min(ACTIONS, 1000);
const CHECK_EVERY = 250;
const KEYS = ["Tab", "Enter", "Escape", "ArrowLeft", "ArrowRight", "Space", "Control+z", "x"];

/** Numbers from 0 up to 1, by the generator of Park and Miller. */
function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

const back = (page) => page.evaluate(() => dispatchEvent(new Event("back", { cancelable: true })));

/** The middle of some control or square on top. */
function aim(page, selector, share) {
  return page.evaluate(
    ([selector, share]) => {
      const top = document.querySelector(".top .sheet") ?? document.querySelector(".game");
      const all = [...top.querySelectorAll(selector)];
      const target = all[Math.floor(share * all.length)] ?? top;
      target.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = target.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    },
    [selector, share],
  );
}

async function fidget(app, random) {
  const { page } = app;
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const anywhere = () => ({
    x: random() * page.viewportSize().width,
    y: random() * page.viewportSize().height,
  });
  const square = (part) => aim(page, `[data-square]${part}`, random());
  const dice = random() * 100;
  if (dice < 35)
    await app.tap(await aim(page, "button:not([aria-disabled]), input, summary", random()));
  else if (dice < 60) await app.tap(await square(pick(["", "[data-role]"])));
  else if (dice < 70) await app.tap(anywhere());
  else if (dice < 80) await app.drag(await square(""), await square(""));
  else if (dice < 86) await app.drag(anywhere(), anywhere());
  else if (dice < 93) await back(page);
  else if (dice < 98) await page.keyboard.press(pick(KEYS));
  else await page.setViewportSize(pick([...SCREENS, ...SPLITS_AND_TABLETS]));
}

/** Back leads to the game, the board shows what the service has, and a new game takes a move. */
async function expectNotStuck(app) {
  const { page } = app;
  await expect
    .poll(() => back(page).then(() => page.locator(".sheet").count()), { intervals: [50] })
    .toBe(0);
  await expect(page.getByText("That didn’t work")).toHaveCount(0);
  await expect(page.locator(".dragged")).toHaveCount(0);
  await app.bridge.call({ type: "newGame", setup: {}, seed: 1 });
  await app.expectPieces("red", "a7 g1");
  await app.dwell();
  await app.tap("g2");
  if ((await app.state()).options.preferences.confirmMoves) await app.tap("g2");
  await app.expectPieces("red", "a7 g1 g2");
}

async function runWild({ app, friend, context }, seed) {
  test.setTimeout(120_000 + 200 * ACTIONS_A_TEST);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  app.bridge.chosenFile = join(app.dataDir, "chosen.pgn");
  writeFileSync(app.bridge.chosenFile, ANNOTATED);
  await openList(friend, "Bob");
  app.haste = 1;
  await app.open({ phone: true });
  const [random, sheets] = [seeded(seed), new Set()];
  for (let done = 1; done <= ACTIONS_A_TEST; done++) {
    await fidget(app, random);
    sheets.add(await app.page.evaluate(() => document.querySelector(".top .sheet")?.dataset.sheet));
    if (done % CHECK_EVERY !== 0) continue;
    const invitation = (await friend.state()).nearby.incoming?.id;
    if (invitation)
      await friend.bridge.call({
        type: "nearby",
        request: { type: "answer", invitation, accept: true },
      });
    else await expectNotStuck(app);
  }
  console.log(`The monkey saw: ${[...sheets].filter(Boolean).sort().join(", ")}`);
  expect(sheets.size).toBeGreaterThan(4);
}

for (let round = 0; round < ACTIONS / ACTIONS_A_TEST; round++) {
  test(`monkey ${round + 1} meets no error and no stuck screen @slow`, ({ app, friend, context }) =>
    runWild({ app, friend, context }, 20_261_225 + 1_000_003 * round));
}
