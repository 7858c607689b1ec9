// The `wifi` fixture: the host in one network namespace, and a guest's browser in another.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { App, test as base, expect } from "./app";

async function holdNamespace(...command) {
  const [program, ...rest] = [...command, "--net", "sh", "-c", "echo ready && exec cat"];
  const holder = spawn(program, rest);
  await once(holder.stdout, "data");
  const enter = `nsenter --target ${holder.pid} --user --net --preserve-credentials`.split(" ");
  const run = (script) =>
    execFileSync(
      enter[0],
      [...enter.slice(1), "sh", "-ec", `PATH=$PATH:/usr/sbin:/sbin\n${script}`],
      {
        encoding: "utf8",
      },
    );
  return { holder, enter, run };
}

const bringUp = (address) => `ip link set lo up
  ip link set wlan0 up
  ip address add ${address}/24 dev wlan0`;

/** A phone's browser. It has the page's own means to wait and tap, and no service of its own. */
class Guest extends App {
  errors = [];

  async attach() {
    await this.attachToPage();
    await this.page.addInitScript("window.bridgeCalls = new Map()");
    this.page.on("pageerror", (error) => this.errors.push(error.message));
    // A call to a host that is away is logged as an error too.
    const isError = (message) => message.type() === "error" && !/^WebSocket/.test(message.text());
    this.page.on("console", (message) => isError(message) && this.errors.push(message.text()));
  }

  async join(name) {
    await this.page.getByRole("textbox", { name: "Your name" }).fill(name);
    await this.press("Ask to play");
  }

  /** What a page is told when the phone is locked or unlocked. */
  setLocked(value) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  }
}

export const test = base.extend({
  wifi: async ({ app }, use) => {
    const host = await holdNamespace("unshare", "--map-root-user");
    const phone = await holdNamespace(...host.enter, "unshare");
    host.run(`ip link add wlan0 type veth peer wlan0 netns ${phone.holder.pid}
      ${bringUp("192.168.1.23")}`);
    phone.run(bringUp("192.168.1.40"));
    host.run("until ip link show wlan0 | grep -q 'state UP'; do sleep 0.05; done");
    app.bridge.enter = host.enter;

    const executablePath = join(app.dataDir, "browser");
    const program = process.env.ATAXX_BROWSER ?? chromium.executablePath();
    const script = `#!/bin/sh\nexec ${phone.enter.join(" ")} '${program}' "$@"\n`;
    writeFileSync(executablePath, script, { mode: 0o755 });
    const browser = await chromium.launch({ executablePath, args: ["--no-proxy-server"] });
    const guests = [];
    await use({
      host,
      phone,
      /** Each has storage of its own, unless it is another tab of `beside`. */
      async guest(beside, locale) {
        const context = beside?.page.context() ?? (await browser.newContext({ locale }));
        const guest = new Guest(await context.newPage());
        guests.push(guest);
        await guest.attach();
        return guest;
      },
      /** Packets vanish, and neither side is told. */
      setDead(dead) {
        const drop = (hook) =>
          `add chain inet dead ${hook} { type filter hook ${hook} priority 0; policy drop; }`;
        const rules = `add table inet dead; ${drop("input")}; ${drop("forward")}`;
        for (const end of [host, phone])
          end.run(`nft '${dead ? rules : "delete table inet dead"}'`);
      },
    });
    await browser.close();
    for (const { holder } of [host, phone]) holder.kill();
    for (const guest of guests) await guest.remove();
    expect(guests.flatMap(({ errors }) => errors)).toEqual([]);
  },
});

/** What a camera reads on the screen. */
export async function scan(app) {
  await expect(app.page.locator(".guest-code .address").first()).toContainText("#");
  await app.still();
  const { data, width, height } = PNG.sync.read(await app.page.screenshot());
  return jsQR(data, width, height, { inversionAttempts: "dontInvert" }).data;
}

/** The same for a terminal, whose ink is light. */
export function scanText(lines) {
  const [scale, columns] = [4, lines[0].length];
  const [width, height] = [columns * scale, lines.length * 2 * scale];
  const data = new Uint8ClampedArray(width * height * 4).map((_, index) => {
    const [x, y] = [(index >> 2) % width, (index >> 2) / width].map((it) => Math.floor(it / scale));
    return (y % 2 ? "█▄" : "█▀").includes(lines[y >> 1][x]) ? 255 : 0;
  });
  return jsQR(data, width, height, { inversionAttempts: "dontInvert" }).data;
}

/** `app` is Ann and red, and the guest is Bob. */
export async function startGuestGame(app, wifi, launch = {}) {
  await app.open({ ...launch, nearby: { name: "Ann" } });
  await app.press("Nearby", "Friend has no app");
  const [address, bob] = [await scan(app), await wifi.guest()];
  await bob.page.goto(address);
  await bob.join("Bob");
  await expect(app.page.getByRole("dialog")).toContainText("Bob wants to play");
  await app.press("Accept");
  await expect(bob.status()).toHaveText("Ann is thinking…");
  await bob.dwell();
  return { address, bob };
}
