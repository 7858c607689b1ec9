// How light the static site is. It needs dist/web, and a quiet machine.

import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { PROGRAM } from "./bridge";
import { assets, searchInWorker, searchModules } from "./searches";
import { Site } from "./site";

const RUNS = 5;
const median = (values) => Math.round(values.sort((a, b) => a - b)[Math.floor(values.length / 2)]);
const square = (page, name) => page.locator(`[data-square="${name}"]`);
const button = (page, name) => page.getByRole("button", { name, exact: true });

const site = Object.assign(new Site(), { compresses: true });
test.beforeAll(async () => {
  await site.start();
  // So that no visit waits for the compression.
  for (const name of assets(/./)) await fetch(site.url + name);
});
test.afterAll(() => site.stop());

async function slowDown(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await devTools.send("Network.enable");
  const link = { offline: false, latency: 20, downloadThroughput: 1_250_000, uploadThroughput: -1 };
  await devTools.send("Network.emulateNetworkConditions", link);
}

/** Gives the milliseconds until the frame after the one that has the board. */
async function visit(page) {
  await page.goto(site.url, { waitUntil: "commit" });
  return page.evaluate(async () => {
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector("[data-square]"));
    await new Promise(requestAnimationFrame);
    return performance.now();
  });
}

test("visits", async ({ browser }) => {
  const [first, later] = [[], []];
  let sizes = "";
  for (let run = 0; run < RUNS; run++) {
    const page = await (await browser.newContext()).newPage();
    await slowDown(page);
    site.sent = [];
    first.push(await visit(page));
    await square(page, "a7").tap();
    await square(page, "b7").tap();
    await expect(page.locator('[aria-label*=", empty"]')).not.toHaveCount(45);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const modules = site.sent.filter(({ name }) => name.endsWith(".wasm"));
    const sum = (files) => Math.round(files.reduce((bytes, it) => bytes + it.bytes, 0) / 1000);
    const firstScreen = site.sent.slice(0, site.sent.indexOf(modules[0]) + 1);
    sizes = `first screen: ${sum(firstScreen)} KB, and ${sum([modules[1]])} KB for the computer's move`;
    later.push(await visit(page));
    await page.context().close();
  }
  console.log(sizes);
  console.log(`first visit: ${median(first)} ms, later visit: ${median(later)} ms`);
});

test("nodes", async ({ page }) => {
  const position = "xxo2o1/1xo-3/2ox3/7/3x-2/o1oo3/o4xx o 0 9";
  await page.goto(`${site.url}blank.html`);
  for (const wasm of searchModules()) {
    const [findings] = await searchInWorker(
      page,
      wasm,
      [{ Analysis: { position, lines: 3, time: { secs: 60, nanos: 0 } } }],
      "finding.ms > 3000",
    );
    const { ms, Lines } = findings.at(-1);
    console.log(
      `${wasm}: ${Math.round(Lines.nodes / ms)}k nodes a second, to depth ${Lines.depth}`,
    );
  }
  const input = `setoption name MultiPV value 3\nposition fen ${position}\ngo movetime 3000\n`;
  const output = execFileSync(PROGRAM.replace(/-bridge$/, ""), {
    input,
    encoding: "utf8",
  });
  console.log(`native: ${Math.round([...output.matchAll(/nps (\d+)/g)].at(-1)[1] / 1000)}k`);
});

test("undo", async ({ page }) => {
  await visit(page);
  await button(page, "New game").tap();
  await page.getByRole("slider", { name: "Level" }).fill("12");
  await button(page, "Start").tap();
  await page.waitForFunction(
    () => navigator.serviceWorker.controller && !document.querySelector(".sheet"),
  );
  // The first help is asked about.
  await button(page, "Hint").tap();
  await button(page, "Take help").press("Enter");
  await expect(page.locator(".sheet")).toHaveCount(0);
  await slowDown(page);
  const [answers, gaps] = [[], []];
  for (let run = 0; run < 2 * RUNS; run++) {
    await square(page, "a7").tap();
    await square(page, "b7").tap();
    const { answer, gap } = await page.evaluate(async () => {
      const frame = () => new Promise(requestAnimationFrame);
      const holds = (content) => document.querySelector(`[aria-label^="b7, ${content}"]`);
      const moves = () =>
        document
          .getAnimations()
          .some((it) => it.effect.getTiming().iterations < Infinity && it.playState === "running");
      while (!holds("red") || moves()) await frame();
      let [last, gap] = [await frame(), 0];
      for (let frames = 0; frames < 20; frames++) {
        const time = await frame();
        [last, gap] = [time, Math.max(gap, time - last)];
      }
      const started = performance.now();
      [...document.querySelectorAll("button")].find((it) => it.textContent === "Undo").click();
      while (!holds("empty")) await frame();
      return { answer: performance.now() - started, gap };
    });
    answers.push(answer);
    gaps.push(gap);
    await page.waitForFunction(() =>
      document
        .getAnimations()
        .every((it) => it.effect.getTiming().iterations === Infinity || it.playState !== "running"),
    );
  }
  console.log(
    `while level 12 thinks: Undo ${median(answers)} ms, longest frame ${median(gaps)} ms`,
  );
});
