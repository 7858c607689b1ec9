// The import, in a worker that lasts until it is dismissed.

import { importModule } from "./downloads";
import type { Source } from "./import-worker";

export class Imports {
  private running: { job: number; worker: Worker } | undefined;

  constructor(private readonly onProgress: (job: number, progress: string) => void) {}

  async add(job: number, bytes: Uint8Array, storedGames: () => string): Promise<void> {
    const isFirst = this.running?.job !== job;
    const running = (!isFirst && this.running) || this.start(job);
    const module = await importModule.get(() => this.running === running);
    if (!module) return;
    const source: Source = { module, bytes, games: isFirst ? storedGames() : "" };
    running.worker.postMessage(source, [bytes.buffer]);
  }

  isRunning(job: number): boolean {
    return this.running?.job === job;
  }

  stop(job = this.running?.job): void {
    if (this.running?.job !== job) return;
    this.running?.worker.terminate();
    this.running = undefined;
  }

  private start(job: number): { job: number; worker: Worker } {
    this.stop();
    const worker = new Worker(new URL("./import-worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<string>): void => this.onProgress(job, data);
    // The page tells the player of every rejection.
    worker.onerror = ({ message }): unknown => Promise.reject(message);
    this.running = { job, worker };
    return this.running;
  }
}
