// The searches, each in a worker. A busy worker hears nothing, so stopping a search ends its worker.

import type { Tiling } from "../generated/api";
import { searchModule, weights } from "./downloads";
import type { Assignment } from "./search-worker";

interface Runner {
  worker: Worker;
  /** The tilings whose weights it has been given. */
  networks: Set<Tiling>;
}

export class Searches {
  /** A job has no runner while it waits for a download. */
  private readonly jobs = new Map<number, Runner | undefined>();
  /** It keeps what it has learnt for the next search. */
  private idle: Runner | undefined;

  constructor(private readonly onFinding: (job: number, finding: string) => void) {}

  async start(job: number, search: string, network: Tiling | null): Promise<void> {
    this.jobs.set(job, undefined);
    const isWanted = (): boolean => this.jobs.has(job);
    const module = await searchModule.get(isWanted);
    const bytes = network ? await weights[network].get(isWanted) : undefined;
    if (!module || !isWanted()) return;
    const runner = this.idle ?? newRunner();
    this.idle = undefined;
    this.jobs.set(job, runner);
    const assignment: Assignment = {
      module,
      weights: network && runner.networks.has(network) ? undefined : bytes,
      search,
    };
    if (network) runner.networks.add(network);
    await new Promise<void>((done, fail) => {
      runner.worker.onerror = ({ message }): void => fail(message);
      runner.worker.onmessage = ({ data }: MessageEvent<string | null>): void =>
        data === null ? done() : this.onFinding(job, data);
      runner.worker.postMessage(assignment);
    });
    if (this.jobs.delete(job)) this.rest(runner);
  }

  stop(job: number): void {
    this.jobs.get(job)?.worker.terminate();
    this.jobs.delete(job);
  }

  stopAll(): void {
    for (const job of this.jobs.keys()) this.stop(job);
  }

  private rest(runner: Runner): void {
    this.idle?.worker.terminate();
    this.idle = runner;
  }
}

function newRunner(): Runner {
  const worker = new Worker(new URL("./search-worker.ts", import.meta.url), { type: "module" });
  return { worker, networks: new Set() };
}
