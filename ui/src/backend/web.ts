// How the page reaches the session on the static site, where it runs in the page itself.

import type { Export, ExportView, Reply, Request, State, Update } from "../generated/api";
import { closeSheetsWithBack, followSheets, obey } from "../web/device";
import { puzzles, searchModule, weights } from "../web/downloads";
import { showElsewhere } from "../web/Elsewhere";
import { takeLinked } from "../web/link";
import { keepForOffline } from "../web/offline";
import { Shell } from "../web/shell";
import { download } from "./browser-files";

export { sharePicture } from "./browser-files";

/** Long enough for the animation of the move before to end. */
const PACE_MS = 750;

let subscriber: ((update: Update) => void) | undefined;
let isUnsaved = false;
let hasAskedToPersist = false;

const shell = Shell.open(PACE_MS, {
  onUpdate: (update) => {
    isUnsaved = update.state.notice?.type === "cantSave";
    subscriber?.(update);
  },
  onOrder: obey,
  onOpenElsewhere: showElsewhere,
});

/** Rejects with a `Refusal`. */
export async function request(request: Request): Promise<Reply> {
  if (request.type === "setCovered") followSheets(request.covered);
  if (request.type === "act") askToPersist();
  if (needsPuzzles(request)) (await shell).loadPuzzles((await puzzles.get(() => true)) ?? "");
  return (await shell).request(request);
}

function needsPuzzles(request: Request): boolean {
  return request.type === "coach" && request.request.type === "puzzles";
}

/** A page can run no program, and so never offers to. */
export function addEngine(): Promise<void> {
  return Promise.reject("cantStart");
}

/** Gives the state from which the updates go on. */
export async function subscribe(onUpdate: (update: Update) => void): Promise<{ state: State }> {
  subscriber = onUpdate;
  const reply = await request({ type: "state" });
  if (reply.type !== "state")
    throw new Error(`expected the state, but the reply was ${reply.type}`);
  // Once the board has been drawn.
  setTimeout(followThePage);
  return reply;
}

function followThePage(): void {
  const tellIfInFront = (): unknown => request({ type: "setInFront", front: !document.hidden });
  const openLink = (): void => {
    const text = takeLinked();
    if (text) void request({ type: "library", request: { type: "import", text } });
  };
  document.addEventListener("visibilitychange", tellIfInFront);
  addEventListener("focus", () => shell.then((it) => it.lookForOtherTabs()));
  addEventListener("hashchange", openLink);
  addEventListener("beforeunload", (event) => isUnsaved && event.preventDefault());
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (hasFiles(event)) event.preventDefault();
    void importAll(event.dataTransfer?.files);
  });
  closeSheetsWithBack();
  tellIfInFront();
  openLink();
  // The most urgent first. The service worker then finds them in the browser's cache.
  void searchModule
    .tryOnce()
    .then(() => Promise.all(Object.values(weights).map((download) => download.tryOnce())))
    .then(keepForOffline);
}

function hasFiles({ dataTransfer }: DragEvent): boolean {
  return !!dataTransfer?.types.includes("Files");
}

/** With the first move, since Firefox asks the player. */
function askToPersist(): void {
  // eslint-disable-next-line tscompat/tscompat -- It is called only where it exists.
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => undefined);
  hasAskedToPersist = true;
}

/** Lets the player choose a file. The state then shows its import. */
export function importFile(): Promise<void> {
  const chooser = Object.assign(document.createElement("input"), { type: "file" });
  return new Promise((done) => {
    chooser.onchange = (): void => done(importAll(chooser.files));
    chooser.click();
  });
}

async function importAll(files: FileList | null | undefined): Promise<void> {
  for (const file of Array.from(files ?? [])) {
    await (await shell).importFile(new Uint8Array(await file.arrayBuffer()));
  }
}

/** It goes where the browser puts downloads, and never replaces a file. */
export async function exportFile(what: Export, name: string): Promise<ExportView | null> {
  const [texts, leftOut] = [[] as string[], [] as string[]];
  for (let next: Export | null = what; next; ) {
    const page: Reply = await request({ type: "library", request: { type: "export", what: next } });
    if (page.type !== "exported") break;
    texts.push(page.text);
    leftOut.push(...page.leftOut);
    next = page.next;
  }
  // With a type for text, Android would add `.txt` to the name.
  const file = new Blob(texts, { type: "application/octet-stream" });
  if (file.size > 0) download(file, name);
  return { saved: file.size > 0, leftOut };
}

/** The browser asks the question itself, so the page never does. */
export async function closeWindow(): Promise<void> {
  close();
}
