// What the first screen does without: the modules for searching and importing, the weights and the puzzles.

import { simd } from "wasm-feature-detect";
import importUrl from "#wasm/import/module_bg.wasm?url&no-inline";
import searchUrl from "#wasm/search/module_bg.wasm?url&no-inline";
import simdUrl from "#wasm/search-simd/module_bg.wasm?url&no-inline";
import puzzlesUrl from "../../../src-tauri/crates/coach/src/puzzles/puzzles.txt?url&no-inline";
import hexagonWeightsUrl from "../../../src-tauri/crates/engine/hexagon-weights.bin?url&no-inline";
import weightsUrl from "../../../src-tauri/crates/engine/weights.bin?url&no-inline";
import type { Tiling } from "../generated/api";
import { setNews } from "./news";

const BETWEEN_TRIES_MS = 2000;

export class Download<T> {
  private result: Promise<T | undefined> | undefined;

  constructor(private readonly load: () => Promise<T>) {}

  /** Gives nothing if it can't be had now. */
  tryOnce(): Promise<T | undefined> {
    this.result ??= this.load().catch(() => (this.result = undefined));
    return this.result;
  }

  /** Tries again for as long as it is wanted, and meanwhile tells the player why. */
  async get(isWanted: () => boolean): Promise<T | undefined> {
    let result = await this.tryOnce();
    if (result) return result;
    while (!result && isWanted()) {
      setNews("needsDownload", true);
      await new Promise((done) => setTimeout(done, BETWEEN_TRIES_MS));
      result = await this.tryOnce();
    }
    setNews("needsDownload", false);
    return result;
  }
}

const compile = (url: string): Promise<WebAssembly.Module> =>
  WebAssembly.compileStreaming(fetch(url));

export const searchModule = new Download(async () => compile((await simd()) ? simdUrl : searchUrl));
export const importModule = new Download(() => compile(importUrl));
export const weights: Record<Tiling, Download<ArrayBuffer>> = {
  squares: new Download(() => bytesOf(weightsUrl)),
  hexagons: new Download(() => bytesOf(hexagonWeightsUrl)),
};

export const puzzles = new Download(async () =>
  new TextDecoder().decode(await bytesOf(puzzlesUrl)),
);

async function bytesOf(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url);
  return response.ok ? response.arrayBuffer() : Promise.reject(response.status);
}
