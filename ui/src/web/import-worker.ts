// Reads one source after another, away from the page.

import start, { Import } from "#wasm/import/module.js";
import { serve } from "./worker";

export interface Source {
  module: WebAssembly.Module;
  /** Only the first source's count. */
  games: string;
  bytes: Uint8Array;
}

let importer: Promise<Import> | undefined;

serve(async ({ module, games, bytes }: Source) => {
  importer ??= start({ module_or_path: module }).then(() => new Import(games));
  (await importer).read(bytes, (progress) => postMessage(progress));
});
