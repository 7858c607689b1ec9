// Runs one search in the site's worker, or natively.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PROGRAM } from "./bridge";
import { SITE } from "./site";

export const assets = (pattern) =>
  readdirSync(join(SITE, "assets"))
    .filter((name) => pattern.test(name))
    .map((name) => `assets/${name}`);

/** Those that can search: with SIMD, and without. */
export const searchModules = () =>
  assets(/\.wasm$/).filter((name) => readFileSync(join(SITE, name)).includes("searcher_run"));

/** Gives each search's findings, each with the milliseconds until it came. */
export function searchInWorker(page, wasm, searches, isEnough = "false") {
  const files = { wasm, script: assets(/^search-worker/)[0], bin: assets(/^weights/)[0] };
  const run = async ({ wasm, script, bin, searches, isEnough }) => {
    const module = await WebAssembly.compileStreaming(fetch(wasm));
    const weights = await (await fetch(bin)).arrayBuffer();
    const [worker, all] = [new Worker(script, { type: "module" }), []];
    for (const search of searches) {
      const [findings, started] = [[], performance.now()];
      await new Promise((done, fail) => {
        worker.onerror = fail;
        worker.onmessage = ({ data }) => {
          if (data) findings.push({ ...JSON.parse(data), ms: performance.now() - started });
          if (!data || Function("finding", `return ${isEnough}`)(findings.at(-1))) done();
        };
        worker.postMessage({ module, weights, search: JSON.stringify(search) });
      });
      all.push(findings);
    }
    worker.terminate();
    return all;
  };
  return page.evaluate(run, { ...files, searches, isEnough });
}

/** Gives each search's last finding. */
export function searchNatively(searches) {
  const dataDir = mkdtempSync(join(tmpdir(), "ataxx-test-"));
  const input = searches.map((search, id) => JSON.stringify({ id, search })).join("\n");
  const lines = execFileSync(PROGRAM, [dataDir, "0"], { input, encoding: "utf8" })
    .trim()
    .split("\n");
  rmSync(dataDir, { recursive: true });
  return lines.map((line) => JSON.parse(line).reply).filter(Boolean);
}
