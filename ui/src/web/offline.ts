// The service worker, which keeps the site for use offline. A new version waits until the player
// takes it or closes the page, so a game never mixes two.

import type { Workbox } from "workbox-window";
import { setNews } from "./news";

let worker: Workbox | undefined;

export async function keepForOffline(): Promise<void> {
  // A page over plain HTTP has none.
  if (!("serviceWorker" in navigator)) return;
  worker = new (await import("workbox-window")).Workbox("sw.js");
  worker.addEventListener("waiting", () => setNews("update", true));
  // Where the browser refuses it, the game still works online.
  await worker.register().catch(() => undefined);
  // An app on the home screen may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) worker?.update().catch(() => undefined);
  });
}

export function takeUpdate(): void {
  worker?.addEventListener("controlling", () => location.reload());
  worker?.messageSkipWaiting();
}
