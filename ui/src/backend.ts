// The only file that knows how the page reaches the service.

import { Channel, invoke } from "@tauri-apps/api/core";
import type { Export, ExportView, Reply, Request, Update } from "./generated/api";

/** Rejects with a `Refusal`. */
export function request(request: Request): Promise<Reply> {
  return invoke("request", { request });
}

export function subscribe(onUpdate: (update: Update) => void): Promise<void> {
  return invoke("subscribe", { channel: new Channel(onUpdate) });
}

/** Lets the player choose a file. The state then shows its import. */
export function importFile(): Promise<void> {
  return invoke("import_file");
}

/** Lets the player choose where. Gives null if they call it off. */
export function exportFile(what: Export, name: string): Promise<ExportView | null> {
  return invoke("export_file", { what, name });
}

export function closeWindow(): Promise<void> {
  return invoke("close");
}
