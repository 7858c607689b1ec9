// The `app` fixture: the UI on the real service, driven as a person with a phone would.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { test as base, expect } from "@playwright/test";
import { Bridge } from "./bridge";
import { SiteBridge } from "./site-bridge";

export { expect };
export const HUMAN = { type: "human" };
export const FRIENDS = { red: HUMAN, blue: HUMAN };
export const SOLO = { red: HUMAN, blue: { type: "computer", level: 2 } };
/** A pace at which the computer is still thinking whenever a test looks. */
export const NEVER = 3_600_000;

export function startFen(width, height) {
  const rows = [`x${width - 2}o`, ...Array(height - 2).fill(width), `o${width - 2}x`];
  return `${rows.join("/")} x 0 1`;
}

/** Runs in the page: its touches come `window.dwelt` milliseconds later than they really do. */
function delayTouches() {
  window.dwelt = 0;
  const delay = (event) =>
    Object.defineProperty(event, "timeStamp", { value: event.timeStamp + window.dwelt });
  for (const type of ["pointerdown", "pointerup"]) addEventListener(type, delay, true);
}

/** Runs in the page, until no animation with an end is left, and with `answers` no request either. */
async function comeToRest(answers) {
  const moves = (it) => it.playState === "running" && it.effect.getTiming().iterations < Infinity;
  while ((answers && window.bridgeCalls.size > 0) || document.getAnimations().some(moves)) {
    await new Promise(requestAnimationFrame);
  }
}

export class App {
  dataDir = mkdtempSync(join(tmpdir(), "ataxx-test-"));
  bridge;
  /** How many times as fast as for a player the animations run, from the next launch on. */
  haste = 20;
  /** Whether `press` agrees when the app first warns that help makes a game unrated. */
  takesHelp = true;
  private devTools;

  constructor(public page) {
    this.bridge = base.info().config.metadata.onSite ? new SiteBridge(page) : new Bridge(page);
  }

  async attach() {
    await this.attachToPage();
    await this.bridge.attach(this.devTools);
  }

  async attachToPage() {
    this.devTools = await this.page.context().newCDPSession(this.page);
    await this.page.addInitScript(delayTouches);
  }

  async remove() {
    await this.bridge.kill();
    rmSync(this.dataDir, { recursive: true });
  }

  /** Launches the app. A position or options are given to it the way a person's are: as files. */
  async open({
    fen,
    seats = SOLO,
    moves = "",
    more,
    preferences,
    setup,
    nearby,
    pace = 0,
    phone,
  } = {}) {
    await this.bridge.kill();
    if (preferences || setup || nearby) this.store("options.json", { preferences, setup, nearby });
    if (fen) {
      const [id, date] = ["20260101-000000-000-00000000", "2026-01-01T00:00:00Z"];
      const game = { id, started: date, updated: date, start: fen, seats, helped: false };
      this.store(`games/${id}.json`, { ...game, ...more, moves });
      this.store("current.json", { game: id });
    }
    await this.bridge.start(this.dataDir, pace, phone);
    await this.page.goto(this.bridge.url);
    await this.devTools.send("Animation.setPlaybackRate", { playbackRate: this.haste });
    // A webview has no page to swipe back to.
    await this.devTools.send("Page.resetNavigationHistory");
    await expect(this.square("a1")).toBeVisible();
  }

  /** Launches the app, and adds up all that it loads until the board is there, gzipped. */
  async firstScreenBytes() {
    const bodies = [];
    // The sheets' script, styles and words are asked for only after the first paint.
    await this.page.route("**/{Overlays,*-sheets}-*", () => {});
    this.page.on("response", (response) => bodies.push(response.body()));
    await this.open();
    expect(bodies.length).toBeGreaterThan(0);
    return (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  }

  store(name, contents) {
    mkdirSync(join(this.dataDir, "games"), { recursive: true });
    writeFileSync(join(this.dataDir, name), JSON.stringify({ version: 1, ...contents }));
  }

  square(name) {
    return this.page.locator(`[data-square="${name}"]`);
  }

  /** The same, on the board of the top sheet. */
  inSheet(name) {
    return this.page.locator(`.top [data-square="${name}"]`);
  }

  async tapInSheet(...names) {
    await this.still();
    for (const name of names) await this.inSheet(name).tap();
    await this.dwell();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  radio(name) {
    return this.page.getByRole("radio", { name, exact: true });
  }

  status() {
    return this.page.getByRole("status");
  }

  async press(...names) {
    for (const name of names) {
      await this.button(name).tap();
      await this.dwell();
      const isAsked =
        this.takesHelp && /^(Hint|Undo)$/.test(name) && (await this.button("Take help").count());
      if (isAsked) await this.press("Take help");
    }
  }

  /** Exports the latest game, from the game screen. */
  async openExport() {
    await this.press("Menu", "My games");
    await this.page.locator(".games .entry").first().tap();
    await this.dwell();
    await this.press("Export");
  }

  /** Lets the screen come to rest, and a second go by, so that the next tap is no double tap. */
  async dwell() {
    await this.page.evaluate(() => {
      window.dwelt += 1000;
    });
    await this.page.evaluate(comeToRest, true);
  }

  /** The squares that match a selector, sorted and joined by spaces. */
  squares(selector) {
    return this.page.$$eval(`[data-square]${selector}`, (cells) =>
      cells
        .map((cell) => cell.dataset.square)
        .sort()
        .join(" "),
    );
  }

  holding(content) {
    return this.squares(`[aria-label*=", ${content}"]`);
  }

  async expectPieces(content, squares) {
    await expect.poll(() => this.holding(content)).toBe(squares);
  }

  async expectMarked(selector, squares) {
    await expect.poll(() => this.squares(selector)).toBe(squares);
  }

  /** The service's own state, once it has handled all that the page has sent. */
  async state() {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    return (await this.bridge.call({ type: "state" })).reply.state;
  }

  centre(name) {
    return this.middleOf(this.square(name));
  }

  async middleOf(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** A real touch event. Each finger is a square's name or a point. */
  async touch(phase, ...fingers) {
    const touchPoints = [];
    for (const [id, finger] of fingers.entries()) {
      touchPoints.push({
        id,
        ...(typeof finger === "string" ? await this.centre(finger) : finger),
      });
    }
    await this.devTools.send("Input.dispatchTouchEvent", { type: `touch${phase}`, touchPoints });
  }

  async tap(...names) {
    for (const name of names) {
      await this.touch("Start", name);
      await this.touch("End");
    }
  }

  /** Two taps a tenth of a second apart by their own clock, however busy the machine is. */
  async doubleTap(first, second, between = async () => {}) {
    const now = Date.now() / 1000;
    for (const [index, point] of [first, second].entries()) {
      const send = (type, touchPoints, after) =>
        this.devTools.send("Input.dispatchTouchEvent", {
          type,
          touchPoints,
          timestamp: now + index * 0.1 + after,
        });
      await send("touchStart", [point], 0);
      await send("touchEnd", [], 0.03);
      if (index === 0) await between();
    }
  }

  async drag(from, to) {
    await this.touch("Start", from);
    await this.touch("Move", to);
    await this.touch("End");
  }

  /** A finger that travels, in steps as small as a real one's. */
  async swipe({ x, y }, across, down) {
    await this.touch("Start", { x, y });
    for (let step = 1; step <= 10; step++) {
      await this.touch("Move", { x: x + (across * step) / 10, y: y + (down * step) / 10 });
    }
    await this.touch("End");
  }

  /** Waits for every animation that has an end. */
  async still() {
    await this.page.evaluate(comeToRest, false);
  }
}

/** Gives `use` an app on the page. Any error in the page fails the test. */
export async function withApp(page, use) {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  const app = new App(page);
  await app.attach();
  await use(app);
  await app.remove();
  expect(errors).toEqual([]);
}

export const test = base.extend({ app: ({ page }, use) => withApp(page, use) });
