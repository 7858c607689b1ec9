// Runs one search after another, away from the page.

import start, { Searcher } from "#wasm/search/module.js";
import { serve } from "./worker";

export interface Assignment {
  module: WebAssembly.Module;
  /** Only the first time that this worker needs them. */
  weights: ArrayBuffer | undefined;
  search: string;
}

let searcher: Promise<Searcher> | undefined;

/** Posts each finding, and then null. */
async function run({ module, weights, search }: Assignment): Promise<void> {
  searcher ??= start({ module_or_path: module }).then(() => new Searcher());
  const ready = await searcher;
  if (weights) ready.setWeights(new Uint8Array(weights));
  ready.run(search, (finding) => postMessage(finding));
  postMessage(null);
}

serve(run);
