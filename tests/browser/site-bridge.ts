// Stands in for the bridge when the tests run on the static site. The data folder is copied into
// IndexedDB at each launch, and back at each kill.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { test } from "@playwright/test";
import { Site } from "./site";

/** Runs in the page. It gives the stored files, once it has replaced them with any that are given. */
export async function storedFiles(replacements) {
  const result = (request) =>
    new Promise((done) => request.addEventListener("success", () => done(request.result)));
  const opening = indexedDB.open("ataxx", 1);
  opening.onupgradeneeded = () =>
    ["files", "tabs"].map((it) => opening.result.createObjectStore(it));
  const database = await result(opening);
  const files = database.transaction("files", "readwrite").objectStore("files");
  if (replacements) files.clear();
  for (const [name, text] of replacements ?? []) files.put(text, name);
  const [names, texts] = await Promise.all([files.getAllKeys(), files.getAll()].map(result));
  await new Promise((done) => files.transaction.addEventListener("complete", done));
  database.close();
  return names.map((name, index) => [name, texts[index]]);
}

export class SiteBridge {
  site = new Site();
  private dataDir;

  constructor(private page) {}

  get url() {
    return this.site.url;
  }

  async attach() {
    await this.site.start();
    this.page.on("close", () => this.site.stop());
  }

  async start(dataDir, paceMs) {
    this.dataDir = dataDir;
    const paths = readdirSync(dataDir, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name));
    await this.visitFiles(
      paths.map((path) => [relative(dataDir, path), readFileSync(path, "utf8")]),
    );
    await this.page.addInitScript(`window.testPace = ${paceMs}`);
  }

  async kill() {
    const { dataDir } = this;
    this.dataDir = undefined;
    if (!dataDir) return;
    for (const name of readdirSync(dataDir)) rmSync(join(dataDir, name), { recursive: true });
    for (const [name, text] of await this.visitFiles()) {
      mkdirSync(dirname(join(dataDir, name)), { recursive: true });
      writeFileSync(join(dataDir, name), text);
    }
  }

  private async visitFiles(replacements) {
    await this.page.goto(`${this.url}blank.html`);
    return this.page.evaluate(storedFiles, replacements);
  }

  call(request) {
    const ask = (it) =>
      window.testRequest(it).then(
        (reply) => ({ reply }),
        (refusal) => ({ refusal }),
      );
    return this.page.evaluate(ask, request);
  }

  hold() {
    test.skip(true, "the session is in the page");
  }

  get requests() {
    return this.hold();
  }

  set chosenFile(_path) {
    test.skip(true, "web.ts tests the browser's own dialogs");
  }
}
