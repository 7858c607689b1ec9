// The `friend` fixture: a second phone. Both services run in a network namespace of their own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { test as base, expect, withApp } from "./app";

const SET_UP = `PATH=$PATH:/usr/sbin:/sbin
  ip link set lo up
  ip link add wlan0 up type veth peer nowhere
  ip link set nowhere up
  ip address add 192.168.1.23/24 dev wlan0
  until ip link show wlan0 | grep -q 'state UP'; do sleep 0.05; done
  echo ready
  exec cat`;

export const test = base.extend({
  friend: async ({ app, browser }, use) => {
    const holder = spawn("unshare", ["--map-root-user", "--net", "sh", "-ec", SET_UP]);
    await once(holder.stdout, "data");
    const enter = `nsenter --target ${holder.pid} --user --net --preserve-credentials`.split(" ");
    // Not a second tab, which would get few frames.
    const context = await browser.newContext();
    await withApp(await context.newPage(), async (friend) => {
      app.bridge.enter = friend.bridge.enter = enter;
      await use(friend);
    });
    await context.close();
    holder.kill();
  },
});

export function row(app, name) {
  return app.page.getByRole("list", { name: "Players" }).getByRole("button", { name });
}

export function dialog(app) {
  return app.page.getByRole("dialog");
}

/** Launches the app under this name, and opens the list. */
export async function openList(app, name, launch = {}) {
  await app.open({ ...launch, nearby: { name } });
  await app.press("Nearby");
}

export function expectNearbyGame(app) {
  return expect(app.page.locator('main[aria-hidden="false"] .player .theirs')).toBeVisible();
}

/** `app` is Ann and red, and `friend` is Bob. */
export async function startGame(app, friend, { bob = "Bob", ...launch } = {}) {
  await Promise.all([openList(app, "Ann", launch), openList(friend, bob)]);
  await row(app, "Invite").tap();
  await friend.press("Accept");
  for (const player of [app, friend]) await expectNearbyGame(player);
}

/** What the window or the phone reports when the app goes to the background, or comes back. */
export function setHidden(app, hidden) {
  return app.bridge.call({ type: "setInFront", front: !hidden });
}
