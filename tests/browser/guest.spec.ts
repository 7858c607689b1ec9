import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect } from "./app";
import { built } from "./bridge";
import { scan, scanText, startGuestGame, test } from "./guest";
import { expectGoodLayout, expectGoodSheet } from "./layout";

/** A break is noticed after five seconds, and the page tries again every second or so. */
const SOON = { timeout: 20_000 };

/** Waits for its turn first: a tap before it would only be kept. */
async function move(player, ...squares) {
  await expect(player.status()).not.toHaveText(/thinking|Reconnecting/, SOON);
  await player.dwell();
  await player.tap(...squares);
}

const dialog = (player) => player.page.getByRole("dialog");
const isOpen = (wifi) => wifi.host.run("ss -Hltn").includes(":28307");

test("a guest scans the code, and plays through a reload, a lock and a kill", async ({
  app,
  wifi,
}) => {
  const { address, bob } = await startGuestGame(app, wifi);
  expect(address).toMatch(/^http:\/\/192\.168\.1\.23:28307\/#[0-9a-z]{16}$/);
  const [seat] = readdirSync(join(app.dataDir, "guests"));
  expect(statSync(join(app.dataDir, "guests", seat)).mode & 0o777).toBe(0o600);
  await expectGoodLayout(bob);
  await move(app, "g2");
  await bob.expectPieces("red", "a7 g1 g2");

  const frames = [];
  bob.page.on("websocket", (socket) => {
    for (const event of ["framesent", "framereceived"])
      socket.on(event, (it) => frames.push(it.payload));
  });
  await bob.page.reload();
  await move(bob, "a2");
  await app.expectPieces("blue", "a1 a2 g7");
  expect(frames.length).toBeGreaterThan(3);
  expect(Buffer.concat(frames).toString("latin1")).not.toMatch(/"(Ann|Bob|a2|type)"/);

  await bob.setLocked(true);
  await expect(app.status()).toHaveText("Reconnecting…");
  await app.tap("a6");
  const eve = await wifi.guest();
  await eve.page.goto(address);
  await expect(eve.page.getByRole("alert")).toContainText("Someone else has taken this seat");
  await bob.setLocked(false);
  await bob.expectPieces("red", "a6 a7 g1 g2");

  await app.bridge.kill();
  await expect(bob.status()).toHaveText("Reconnecting…");
  await bob.dwell();
  await bob.tap("g6");
  await app.open();
  await expect.poll(() => app.holding("blue"), SOON).toBe("a1 a2 g6 g7");

  await bob.press("Draw");
  await app.press("Yes");
  await bob.press("Save game");
  const [download] = await Promise.all([
    bob.page.waitForEvent("download"),
    bob.press("Save as file"),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(/White "Bob".*a6 g6 1\/2-1\/2/s);
  expect([isOpen(wifi), readdirSync(join(app.dataDir, "guests"))]).toEqual([false, []]);
});

test("the terminal prints the address and the code, and plays a guest", async ({ app, wifi }) => {
  const [program, ...rest] = [...wifi.host.enter, built("ataxx"), "host", "--guest", "--auto", "1"];
  const env = { ...process.env, ATAXX_DATA_DIR: app.dataDir };
  const host = spawn(program, rest, { env });
  const [results, messages] = [[], []];
  createInterface({ input: host.stdout }).on("line", (line) => results.push(line));
  createInterface({ input: host.stderr }).on("line", (line) => messages.push(line));
  const exit = once(host, "close");
  try {
    await expect.poll(() => messages.join(), SOON).toContain("Your friend scans");
    expect([scanText(messages.filter((line) => line.startsWith("█")))]).toEqual(results);
    const bob = await wifi.guest();
    // As someone would type it.
    await bob.page.goto(results[0].toUpperCase().replace(/.{4}$/, "-$&"));
    await bob.join("<b>Bob</b>");
    await expect(bob.status()).toContainText("Tap a square next to a blue piece", SOON);
    await move(bob, "a2");
    await expect.poll(() => bob.holding("blue")).toContain("a2");
    await bob.press("Resign");
    await dialog(bob).getByRole("button", { name: "Resign" }).tap();
    expect(await exit).toEqual([0, null]);
    await bob.dwell();
    await bob.press("Save game");
    await expect(bob.page.getByRole("textbox")).toHaveValue(`${results.slice(1).join("\n")}\n`);
    expect(results).toContain('[White "<b>Bob</b>"]');
  } finally {
    host.kill();
  }
});

test("a dead Wi-Fi stops a guest's clock and loses no move @slow", async ({ app, wifi }) => {
  const setup = { headStart: -1, clock: { seconds: 300, increment: 2 } };
  const { bob } = await startGuestGame(app, wifi, { setup });
  expect((await bob.holding("blue")).split(" ")).toHaveLength(3);
  await move(app, "g2");
  await move(bob, "a1", "a3");
  await move(app, "g3");
  await expect(bob.status()).toHaveText("Your turn");
  wifi.setDead(true);
  await move(bob, "a4");
  for (const player of [app, bob]) await expect(player.page.locator(".curtain")).toBeVisible(SOON);
  wifi.setDead(false);
  await expect.poll(() => app.holding("blue"), SOON).toContain("a4");

  await bob.press("Undo");
  await app.press("Yes");
  await expect.poll(() => bob.holding("blue")).not.toContain("a4");
  await app.press("Menu", "Resign", "Resign");
  await expect(bob.page.getByRole("heading", { name: "You win" })).toBeVisible();
  await bob.press("Rematch");
  await app.press("Accept");
  await expect(app.status()).toHaveText("Bob is thinking…");
  expect(isOpen(wifi)).toBe(true);
});

test("the seat follows the latest tab, and a new code to another browser @slow", async ({
  app,
  wifi,
}) => {
  const { address, bob } = await startGuestGame(app, wifi);
  const tab = await wifi.guest(bob);
  await tab.page.goto(address);
  await expect(dialog(bob)).toContainText("open in another tab");
  await bob.press("Play here");
  await expect(dialog(tab)).toContainText("open in another tab");
  await expect(dialog(bob)).toHaveCount(0);

  await app.press("Menu", "Details", "New code");
  const other = await wifi.guest();
  await other.page.goto(await scan(app));
  await expect(dialog(bob)).toContainText("Someone else has taken this seat");
  await expect(dialog(app)).toHaveCount(0);
  await move(app, "g2");
  await other.expectPieces("red", "a7 g1 g2");
  await bob.page.reload();
  await expect(bob.page.getByRole("alert")).toContainText("This address is not valid");
});

test("the door is closed with the sheet, and to other networks @slow", async ({ app, wifi }) => {
  await app.open();
  await app.press("Nearby");
  expect(isOpen(wifi)).toBe(false);
  await app.press("Friend has no app");
  await expectGoodSheet(app);
  const bob = await wifi.guest();
  await bob.page.goto(await scan(app));
  await bob.join("x".repeat(41));
  await expect(dialog(bob)).toContainText("at most 40 characters");
  await bob.join("Bob");
  await app.press("Not now");
  await expect(dialog(bob)).toContainText("doesn’t want to play");

  // Neither address leaves the two namespaces.
  wifi.phone.run("ip address add 203.0.113.40/32 dev wlan0");
  wifi.host.run("ip route add 203.0.113.40 dev wlan0");
  const call = "socat -u TCP:192.168.1.23:28307,bind=203.0.113.40 -";
  expect(wifi.phone.run(call)).toContain("Only the local network is served");

  await app.press("Close");
  await expect(bob.page.getByRole("alert")).toContainText("closed this invitation");
  expect(isOpen(wifi)).toBe(false);
});

/** Runs in the page: `window.boardAt` gets the moment of the first frame with the board. */
function noteBoard() {
  window.boardAt = new Promise((done) => {
    const look = () =>
      document.querySelector("[data-square]")
        ? setTimeout(() => done(performance.now()))
        : requestAnimationFrame(look);
    look();
  });
}

test("from scan to board takes under 150 KB @slow", async ({ app, wifi }) => {
  await app.open();
  await app.press("Nearby", "Friend has no app");
  const address = await scan(app);
  wifi.host.run("tc qdisc add dev wlan0 root tbf rate 10mbit burst 3kb latency 200ms");
  const sent = () =>
    JSON.parse(wifi.host.run("ip -json -stats link show wlan0"))[0].stats64.tx.bytes;
  for (let visits = 0; visits < 5; visits++) {
    const [bob, before] = [await wifi.guest(), sent()];
    await bob.page.addInitScript(noteBoard);
    await bob.page.goto(address);
    const [time, bytes] = [await bob.page.evaluate("window.boardAt"), sent() - before];
    console.log(`${Math.round(time)} ms at 10 Mbit/s, and ${bytes} bytes with all headers`);
    expect(bytes).toBeLessThan(150_000);
  }
});

test("a guest's page is in the guest's language, and so is their name", async ({ app, wifi }) => {
  await app.open({ nearby: { name: "Ann" } });
  await app.press("Nearby", "Friend has no app");
  const [address, guest] = [await scan(app), await wifi.guest(null, "ru-RU")];
  await guest.page.goto(address);
  await expect(guest.page.locator("html")).toHaveAttribute("lang", "ru");
  await expect(guest.page.getByRole("textbox")).toHaveValue(/^\p{Script=Cyrl}+ \p{Script=Cyrl}+$/u);
  await guest.page.getByRole("textbox").press("Enter");
  await expect(dialog(app)).toContainText(/\p{Script=Cyrl}\u2069 wants to play/u);
});
