// What the crate `web` exports. scripts/build-web makes the modules. Strings are JSON.

type StartModule = (source: {
  module_or_path: string | ArrayBuffer | WebAssembly.Module;
}) => Promise<unknown>;

declare module "#wasm/page/module.js" {
  const start: StartModule;
  export default start;

  export class Core {
    constructor(
      files: string,
      seed: Uint8Array,
      paceMs: number,
      onImport: (job: number, bytes: Uint8Array) => void,
    );
    request(request: string): void;
    loadPuzzles(text: string): void;
    wake(): void;
    found(job: number, finding: string): void;
    importFile(bytes: Uint8Array): void;
    imported(job: number, report: string): void;
    games(): string;
    unstored(): string | undefined;
    stored(fault: string): void;
    takeEffects(): string;
    nextWake(): number | undefined;
  }
}

declare module "#wasm/search/module.js" {
  const start: StartModule;
  export default start;

  export class Searcher {
    setWeights(bytes: Uint8Array): void;
    run(search: string, report: (finding: string) => void): void;
  }
}

declare module "#wasm/import/module.js" {
  const start: StartModule;
  export default start;

  export class Import {
    constructor(games: string);
    read(bytes: Uint8Array, report: (progress: string) => void): void;
  }
}
