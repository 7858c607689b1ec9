// Figures to read, not tests: scripts/bench prints them. They wait for fixed times, as a person
// does, since asking the page for its state would add to the work that they measure.

import { cpus } from "node:os";
import { expect, FRIENDS, HUMAN, startFen, test } from "./app";

/** Red jumps from c3 to e5, and takes the eight round it. */
const RING = "o8x/10/6x3/10/3ooo4/3o1o4/3ooo2o1/2x7/10/x8o x 0 9";
const FRAME_MS = 1000 / 60;
/** A capture by a jump takes a little longer. */
const CAPTURE_MS = 700;
const ROUNDS = 12;

async function slowDown(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

function summary(times) {
  const sorted = times.toSorted((a, b) => a - b).map(Math.round);
  return `median ${sorted[sorted.length >> 1]} ms, worst ${sorted.at(-1)} ms of ${sorted.length}`;
}

test.beforeEach(({ app }) => {
  app.haste = 1;
});

test("size", async ({ app }) => {
  console.log(`the first screen, gzipped: ${Math.round((await app.firstScreenBytes()) / 1000)} KB`);
});

test("tap", async ({ app, page }) => {
  await app.open({ fen: startFen(7, 7), seats: FRIENDS });
  await slowDown(page);
  await page.evaluate(() => {
    window.times = { pointerdown: [], pointerup: [] };
    // From the event's own time until the start of the frame after the one that shows the change.
    for (const [type, attribute] of [
      ["pointerdown", "data-preview"],
      ["pointerup", "data-cell"],
    ]) {
      let since = null;
      addEventListener(
        type,
        (event) => {
          since = event.timeStamp;
        },
        true,
      );
      new MutationObserver(() => {
        const start = since;
        since = null;
        const note = () => window.times[type].push(performance.now() - start);
        if (start) requestAnimationFrame(() => requestAnimationFrame(note));
      }).observe(document.querySelector(".board"), { subtree: true, attributeFilter: [attribute] });
    }
  });
  const served = [];
  const call = app.bridge.call.bind(app.bridge);
  app.bridge.call = async (request) => {
    const start = performance.now();
    const answer = await call(request);
    if (request.type === "act") served.push(performance.now() - start);
    return answer;
  };
  for (let ply = 0; ply < 30; ply++) {
    const { to } = (await app.state()).game.targets.find((it) => it.cloneFrom.length > 0);
    await app.touch("Start", to);
    await page.waitForTimeout(80);
    await app.touch("End");
    await page.waitForTimeout(900);
  }
  const times = await page.evaluate(() => window.times);
  console.log(`touch to the frame with its preview: ${summary(times.pointerdown)}`);
  console.log(`release to the frame with the saved move: ${summary(times.pointerup)}`);
  console.log(`of that in the service, with the save: ${summary(served)}`);
});

/** Counts the frames of the page's own thread while `selector` matches. That alone makes it work. */
async function threadFrames({ page }, selector, play) {
  await page.evaluate((selector) => {
    window.frameTimes = [];
    const note = (time) => {
      const moving = document.querySelector(selector);
      if (moving) window.frameTimes.push(time);
      if (moving || window.frameTimes.length === 0) requestAnimationFrame(note);
    };
    requestAnimationFrame(note);
  }, selector);
  await play();
  const times = await page.evaluate(() => window.frameTimes);
  return { made: times.length - 1, due: Math.round((times.at(-1) - times[0]) / FRAME_MS) };
}

/** Counts the frames that reach the screen, from the first with `selector`, by Chromium's trace. */
async function screenFrames({ page, browser }, selector, play) {
  await page.evaluate((selector) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() => performance.mark("moving"));
    }).observe(document.body, { subtree: true, childList: true });
  }, selector);
  const categories = ["-*", "blink.user_timing", "disabled-by-default-devtools.timeline.frame"];
  await browser.startTracing(page, { categories });
  await play();
  const events = JSON.parse(await browser.stopTracing()).traceEvents.sort((a, b) => a.ts - b.ts);
  const moving = events.find(({ name }) => name === "moving");
  const after = events.filter(({ pid, ts }) => pid === moving.pid && ts > moving.ts);
  const { ts: painted } = after.find(({ name }) => name === "ActivateLayerTree");
  const first = after.find(({ name, ts }) => name === "DrawFrame" && ts > painted).args.frameSeqId;
  const due = Math.round(CAPTURE_MS / FRAME_MS);
  const presented = after
    .map(({ args }) => args.frame_reporter)
    .filter((frame) => frame?.state.startsWith("STATE_PRESENTED"))
    .map((frame) => frame.frame_sequence - first);
  return { made: new Set(presented.filter((number) => number > 0 && number <= due)).size, due };
}

/** What the rig alone drops: one dot that moves for as long as a capture takes. */
function moveADot() {
  const dot = document.body.appendChild(document.createElement("i"));
  dot.id = "dot";
  dot.style.cssText = "position: fixed; top: 0; padding: 4px; background: red";
  dot.animate({ transform: ["none", "translateX(99px)"] }, 720).onfinish = () => dot.remove();
}

const SCENES = { "a capture": ".board :is(.shadow, .ripple)", "the rig alone": "#dot" };
const COUNTERS = { "on the screen": screenFrames, "on the page's thread": threadFrames };

for (const [name, selector] of Object.entries(SCENES)) {
  for (const [where, count] of Object.entries(COUNTERS)) {
    test(`frames of ${name} ${where}`, async ({ app, page, browser }) => {
      const seats = { red: HUMAN, blue: { type: "computer", level: 12 } };
      const alone = selector === "#dot";
      // The engine keeps to the last core, and leaves the others to the browser.
      app.bridge.enter = ["taskset", "--cpu-list", String(cpus().length - 1)];
      await app.open({ fen: RING, seats, preferences: { animation: !alone }, pace: 750 });
      await slowDown(page);
      let [dropped, due] = [0, 0];
      for (let round = 0; round < ROUNDS; round++) {
        await app.tap("c3");
        await page.waitForTimeout(500);
        const frames = await count({ page, browser }, selector, async () => {
          await app.tap("e5");
          if (alone) {
            await expect(app.square("e5")).toHaveAccessibleName(/red/);
            await page.evaluate(moveADot);
          }
          await page.waitForTimeout(1200);
        });
        [dropped, due] = [dropped + frames.due - frames.made, due + frames.due];
        await app.press("Undo");
      }
      const share = ((100 * dropped) / due).toFixed(1);
      console.log(`${name} drops ${dropped} of ${due} frames ${where}, ${share}%`);
    });
  }
}

test("memory", async ({ app, page }) => {
  await app.open({ setup: { opponent: "watch", width: 5, height: 5, level: 9, redLevel: 4 } });
  const session = await page.context().newCDPSession(page);
  const click = (name) => app.button(name).dispatchEvent("click");
  for (let game = 1; game <= 200; game++) {
    await click("Review");
    await click("Go through the game");
    await app.radio("Engine").dispatchEvent("click");
    await page.locator(".lines").waitFor();
    await page.keyboard.press("Escape");
    await expect(page.locator(".sheet")).toHaveCount(0);
    if (game === 20 || game % 50 === 0) {
      await app.still();
      await session.send("HeapProfiler.collectGarbage");
      const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
      const heap = ((await session.send("Runtime.getHeapUsage")).usedSize / 2 ** 20).toFixed(1);
      console.log(
        `after ${game} games: page ${heap} MB, ${nodes} nodes, ${jsEventListeners} listeners; service ${app.bridge.megabytes()} MB`,
      );
    }
    const { id } = (await app.state()).game;
    await click("Rematch");
    await expect.poll(async () => (await app.state()).game.id).not.toBe(id);
  }
});
