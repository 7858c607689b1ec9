// Fetches and compiles the WebAssembly, once for the page and all its workers.

import { simd } from "wasm-feature-detect";
import plainUrl from "../../.wasm/plain/core_bg.wasm?url&no-inline";
import simdUrl from "../../.wasm/simd/core_bg.wasm?url&no-inline";

export async function compileModule(): Promise<WebAssembly.Module> {
  return WebAssembly.compileStreaming(fetch((await simd()) ? simdUrl : plainUrl));
}
