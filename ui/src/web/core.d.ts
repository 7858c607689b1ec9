// What the crate `web` exports. scripts/build-web makes the module.

declare module "#core" {
  export default function start(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;

  export class Core {
    constructor(files: string, seed: Uint8Array, paceMs: number);
    /** Takes an `Input` as JSON. */
    tell(input: string): void;
    importFile(bytes: Uint8Array): void;
    /** Gives `Changes` as JSON, if there was any work. */
    work(mayImport: boolean): string | undefined;
    /** Gives `Effect[]` as JSON. */
    takeEffects(): string;
    nextWake(): number | undefined;
  }

  export class Searcher {
    setWeights(bytes: Uint8Array): void;
    run(search: string, report: (finding: string) => void): void;
  }
}
