// Stands in for the device plugin, for an app that was opened with `phone: true`.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./bridge";

const KOTLIN = join(ROOT, "src-tauri/crates/device/android/src/main/java/Frame.kt");
const [, OFFER_BACK] = readFileSync(KOTLIN, "utf8").match(/OFFER_BACK = "(.*)"/);

export async function report(app, ...requests) {
  for (const request of requests) await app.bridge.call(request);
}

/** Runs the plugin's own script. Returns whether Android would then leave the app. */
export async function pressBack(app) {
  await app.still();
  return app.page.evaluate(OFFER_BACK);
}

export function orders(app, type) {
  return app.bridge.orders.filter((order) => order.type === type);
}
