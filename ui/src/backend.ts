// The only file that knows how the page reaches the service.

import { Channel, invoke } from "@tauri-apps/api/core";
import type { Reply, Request, Update } from "./generated/api";

/** Rejects with a `Refusal`. */
export function request(request: Request): Promise<Reply> {
  return invoke("request", { request });
}

export function subscribe(onUpdate: (update: Update) => void): Promise<void> {
  return invoke("subscribe", { channel: new Channel(onUpdate) });
}
