// What only the static site has: its storage, its workers, its links, and working offline.

import { readFileSync } from "node:fs";
import { App, expect, FRIENDS, startFen, test } from "./app";
import { searchInWorker, searchModules, searchNatively } from "./searches";
import { storedFiles } from "./site-bridge";

const FRIENDLY = { fen: startFen(7, 7), seats: FRIENDS };
const alert = (app) => app.page.getByRole("alert");

async function reload(app) {
  await app.page.reload();
  await expect(app.square("a1")).toBeVisible();
}

async function storedMoves(page) {
  const games = (await page.evaluate(storedFiles)).filter(([name]) => name.startsWith("games/"));
  return games.map(([, text]) => JSON.parse(text).moves);
}

async function anotherTab(app, address) {
  const tab = new App(await app.page.context().newPage());
  tab.bridge.site = app.bridge.site;
  tab.devTools = await tab.page.context().newCDPSession(tab.page);
  await tab.page.goto(address);
  return tab;
}

test("the computer answers, and nothing is asked of another host or outside the site", async ({
  app,
  context,
}) => {
  const asked = [];
  context.on("request", (request) => asked.push(request.url()));
  await app.open();
  await app.tap("a7", "b7");
  await expect.poll(async () => (await storedMoves(app.page))[0]).toMatch(/^b7 \w+ $/);
  expect(asked.filter((url) => !url.startsWith(app.bridge.url))).toEqual([]);
});

test("a move is shown only once it is stored", async ({ app }) => {
  await app.open(FRIENDLY);
  const holder = (await anotherTab(app, `${app.bridge.url}blank.html`)).page;
  await holder.evaluate(async () => {
    const opening = indexedDB.open("ataxx");
    await new Promise((done) => opening.addEventListener("success", done));
    const files = opening.result.transaction("files", "readwrite").objectStore("files");
    const hold = () => window.released || files.count().addEventListener("success", hold);
    hold();
  });
  await app.page.bringToFront();
  await app.tap("a7", "b7");
  await expect.poll(() => app.page.evaluate(() => window.bridgeCalls.size)).toBeGreaterThan(0);
  await app.still();
  expect(await app.holding("red")).toBe("a7 g1");
  await holder.evaluate("window.released = true");
  await app.expectPieces("red", "a7 b7 g1");
  expect(await storedMoves(holder)).toEqual(["b7 "]);
});

test("a second tab takes the game over, and the first says so and can take it back", async ({
  app,
}) => {
  await app.open(FRIENDLY);
  await app.tap("a7", "b7");
  await app.expectPieces("red", "a7 b7 g1");
  const second = await anotherTab(app, app.bridge.url);
  await second.expectPieces("red", "a7 b7 g1");
  await second.tap("a1", "a2");
  await second.expectPieces("blue", "a1 a2 g7");

  await app.tap("a1", "b1");
  await expect(alert(app)).toContainText("open in another tab");
  expect(await storedMoves(app.page)).toEqual(["b7 a2 "]);
  await Promise.all([app.page.waitForEvent("load"), app.button("Play here").tap()]);
  await app.expectPieces("blue", "a1 a2 g7");
  await second.page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(alert(second)).toContainText("open in another tab");
});

test("with full storage play goes on, and all is stored once there is room", async ({ app }) => {
  await app.open(FRIENDLY);
  // Chromium lets a site go on writing for a while after its quota is cut.
  await app.page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...what) {
      if (localStorage.hasRoom) return put.apply(this, what);
      this.transaction.abort();
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await reload(app);
  await app.tap("a7", "b7");
  await expect(alert(app)).toContainText("the browser’s storage is full");
  await app.tap("a1", "a2");
  await app.expectPieces("blue", "a1 a2 g7");
  await app.page.evaluate("localStorage.hasRoom = true");
  await expect(alert(app)).toBeHidden();
  await reload(app);
  await app.expectPieces("blue", "a1 a2 g7");
});

test("with refused storage it says so, plays, and never replaces what it could not read", async ({
  app,
  page,
}) => {
  await app.open({ ...FRIENDLY, moves: "b7 " });
  await page.addInitScript(() => {
    if (location.href.endsWith("blank.html")) return;
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = () => {
      IDBFactory.prototype.open = open;
      throw new DOMException("refused", "SecurityError");
    };
  });
  await reload(app);
  await expect(alert(app)).toContainText("does not let Ataxx store anything");
  await app.tap("g1", "g2");
  await app.expectPieces("red", "a7 g1 g2");
  expect(await storedMoves(page)).toEqual(["b7 "]);
  const questions = [];
  page.on("dialog", (question) => questions.push(question.type()) && question.accept());
  await reload(app);
  expect(questions).toEqual(["beforeunload"]);
});

test("a game or a position travels as a link, and opens in replay", async ({ app, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open({ ...FRIENDLY, moves: "b7 a2 g2 " });
  await app.openExport();
  const links = [];
  for (const kind of ["Game (PGN)", "Position (FEN)"]) {
    await app.radio(kind).tap();
    await app.press("Copy link");
    await expect(alert(app)).toHaveText("Link copied");
    links.push(await app.page.evaluate(() => navigator.clipboard.readText()));
  }
  await app.page.goto(`${app.bridge.url}blank.html`);
  await app.page.evaluate(storedFiles, []);
  for (const [link, place] of [
    [links[0], "Move 2 of 2"],
    [links[1], "Start"],
  ]) {
    await app.page.goto(link);
    await expect(app.page.getByRole("dialog", { name: "Study" })).toContainText(place);
    await expect(app.inSheet("g2")).toHaveAttribute("aria-label", /^g2, red/);
    expect(app.page.url()).toBe(app.bridge.url);
  }
  await app.page.goto(`${app.bridge.url}#position=<b>x5o/7/7`);
  await expect(app.status().last()).toContainText("in the FEN tag, row 1 has");
});

test("games go in from a chosen file, and out as a download", async ({ app, page }) => {
  await app.open();
  await app.press("Menu", "My games", "Import");
  const games = Array.from({ length: 60 }, (_, n) => `[White "Zoë ${n}"]\n1. g2 1-0\n`).join("");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    app.press("Choose a file"),
  ]);
  await chooser.setFiles({
    name: "a.pgn",
    mimeType: "text/plain",
    buffer: Buffer.from(`\ufeff${games}`, "utf16le"),
  });
  await expect(app.status().last()).toContainText("60 games added", { timeout: 30_000 });
  await reload(app);
  await app.press("Menu", "My games", "Export all");
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Save")]);
  expect(download.suggestedFilename()).toMatch(/^ataxx-games-[\d-]+\.pgn$/);
  expect(readFileSync(await download.path(), "utf8").match(/Zoë/g)).toHaveLength(60);
});

test("Nearby says what the app adds, and Back closes one sheet at a time", async ({
  app,
  page,
}) => {
  await app.open();
  await app.press("Nearby");
  await expect(page.getByRole("dialog")).toContainText("The installed app finds friends");
  await app.press("Play on this device", "Start");
  expect((await app.state()).game.seats).toEqual(FRIENDS);
  await app.press("Menu", "Rules");
  for (const left of [1, 0]) {
    await expect.poll(() => page.evaluate("history.state")).toBe("sheet");
    await page.evaluate("history.back()");
    await expect(page.locator(".sheet")).toHaveCount(left);
  }
  expect(await page.evaluate("history.state")).toBe(null);
});

test("Undo stops the top level, and the next search gets a new worker", async ({ app, page }) => {
  await app.open({
    fen: startFen(7, 7),
    seats: { ...FRIENDS, blue: { type: "computer", level: 12 } },
  });
  const [worker] = await Promise.all([page.waitForEvent("worker"), app.tap("a7", "b7")]);
  await Promise.all([worker.waitForEvent("close"), app.press("Undo")]);
  await app.expectPieces("red", "a7 g1");
  await app.tap("g1", "g2");
  await expect
    .poll(() => storedMoves(page), { timeout: 30_000 })
    .toEqual([expect.stringMatching(/^g2 \w+ $/)]);
});

test("the same seed and nodes give the same move as the native build", async ({ app, page }) => {
  await app.open();
  const positions = [startFen(7, 7), "xxo2o1/1xo-3/2ox3/7/3x-2/o1oo3/o4xx o 0 9", startFen(10, 10)];
  const searches = positions.flatMap((position, seed) =>
    [2, 6, 9, 10, 11].map((level) => ({
      Move: { position, strength: 100 * level, seed, clock: null },
    })),
  );
  const native = searchNatively(searches).map((finding) => finding.Move);
  expect(native).toHaveLength(15);
  expect(searchModules().length).toBeGreaterThan(0);
  for (const wasm of searchModules()) {
    const found = await searchInWorker(page, wasm, searches);
    expect(found.map(([finding]) => finding.Move)).toEqual(native);
  }
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });
  const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

  test("after one visit all works offline, the coach too", async ({ app, page }) => {
    await app.open(FRIENDLY);
    await isKept(page);
    const { errors } = await app.devTools.send("Page.getAppManifest");
    const { installabilityErrors } = await app.devTools.send("Page.getInstallabilityErrors");
    expect([errors, installabilityErrors.filter((it) => it.errorId !== "in-incognito")]).toEqual([
      [],
      [],
    ]);
    app.bridge.site.edit = () => null;
    await app.devTools.send("Network.clearBrowserCache");
    await reload(app);
    await app.press("Hint");
    await expect.poll(async () => (await app.state()).game.hint?.type).toBe("piece");
    await app.press("Menu", "Learn", "Puzzles");
    await expect(page.getByRole("dialog", { name: "Puzzles" })).toBeVisible();
  });

  test("an update waits for the player, and the game goes on in the new version", async ({
    app,
    page,
  }) => {
    await app.open({ ...FRIENDLY, moves: "b7 " });
    await isKept(page);
    app.bridge.site.edit = (name, body) => {
      if (name === "sw.js") return `${body}`.replace(/("index.html",revision:")/, "$1new");
      return name === "index.html" ? `${body}`.replace("<title>", "<title>New ") : body;
    };
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect(alert(app)).toHaveText("A new version is ready.");
    await app.tap("a1", "a2");
    await app.expectPieces("blue", "a1 a2 g7");
    await app.button("Update").tap();
    await expect(page).toHaveTitle("New Ataxx");
    await app.expectPieces("blue", "a1 a2 g7");
  });
});

test("one worker searches on squares and then on hexagons", async ({ app, page }) => {
  await app.open({ setup: { level: 9 } });
  await app.tap("a7", "b7");
  await expect.poll(async () => (await storedMoves(page))[0]).toMatch(/^b7 \w+ $/);
  await app.press("New game");
  await app.radio("Hexagon").tap();
  await app.press("Start");
  await app.tap("b2");
  await expect.poll(() => storedMoves(page)).toContainEqual(expect.stringMatching(/^b2 \w+ $/));
});

test("without the weights the low levels play, and a hint says what it waits for", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    const { fetch } = window;
    window.fetch = (url) =>
      url.endsWith(".bin") && !window.isOnline
        ? Promise.reject(new TypeError("offline"))
        : fetch(url);
  });
  await app.open();
  await app.tap("a7", "b7");
  await expect.poll(async () => (await storedMoves(page))[0]).toMatch(/^b7 \w+ $/);
  await app.press("Hint");
  await expect(alert(app)).toContainText("needs one more download");
  await page.evaluate("window.isOnline = true");
  await expect
    .poll(async () => (await app.state()).game.hint?.type, { timeout: 30_000 })
    .toBe("piece");
  await expect(alert(app)).toBeHidden();
});
