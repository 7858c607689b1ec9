// How the page reaches the service in the app. The rest of the UI imports this as "#backend", which
// vite.config.ts maps to the file in this folder that is named like the build mode.

import { Channel, invoke } from "@tauri-apps/api/core";
import type { Export, ExportView, Reply, Request, State, Update } from "../generated/api";

let previous: Promise<unknown> = Promise.resolve();
let underWay = 0;

/** Tauri carries and runs each call by itself, so two that are under way at once could swap. */
function inTurn<T>(call: () => Promise<T>): Promise<T> {
  // Without waiting if it can, so that a move is being saved while the page finishes with its tap.
  const answer = underWay++ === 0 ? call() : previous.then(call);
  const done = (): number => underWay--;
  previous = answer.then(done, done);
  return answer;
}

/** Rejects with a `Refusal`. */
export function request(request: Request): Promise<Reply> {
  return inTurn(() => invoke("request", { request }));
}

/** Gives the state from which the updates go on. */
export function subscribe(onUpdate: (update: Update) => void): Promise<{ state: State }> {
  return invoke("subscribe", { channel: new Channel(onUpdate) });
}

/** Lets the player choose a file. The state then shows its import. */
export function importFile(): Promise<void> {
  return invoke("import_file");
}

/** Lets the player choose a UAI program. Rejects with an `EngineFault`. */
export function addEngine(): Promise<void> {
  return invoke("add_engine");
}

/** Lets the player choose where. Gives null if they call it off, and rejects with a `SystemFault`. */
export function exportFile(what: Export, name: string): Promise<ExportView | null> {
  return invoke("export_file", { what, name });
}

/** It goes the way of an export. Gives whether it was saved. */
export async function sharePicture(picture: File): Promise<boolean> {
  const what = { png: Array.from(new Uint8Array(await picture.arrayBuffer())) };
  return !!(await invoke<ExportView | null>("export_file", { what, name: picture.name }))?.saved;
}

export function closeWindow(): Promise<void> {
  return inTurn(() => invoke("close"));
}
