// The network's weights. The first screen and the lower levels do without them.

import weightsUrl from "../../../src-tauri/crates/engine/weights.bin?url&no-inline";
import { setNews } from "./news";

const BETWEEN_TRIES_MS = 2000;

let download: Promise<ArrayBuffer | undefined> | undefined;

/** Gives nothing if they can't be had now. */
export function downloadWeights(): Promise<ArrayBuffer | undefined> {
  download ??= fetch(weightsUrl)
    .then((response) => (response.ok ? response.arrayBuffer() : Promise.reject(response.status)))
    .catch(() => (download = undefined));
  return download;
}

/** Tries again for as long as they are wanted. */
export async function weights(areWanted: () => boolean): Promise<ArrayBuffer | undefined> {
  let bytes = await downloadWeights();
  while (!bytes && areWanted()) {
    setNews("needsWeights", true);
    await new Promise((done) => setTimeout(done, BETWEEN_TRIES_MS));
    bytes = await downloadWeights();
  }
  setNews("needsWeights", false);
  return bytes;
}
