// Runs the session in the page, and carries out its effects.

import start, { Core } from "#core";
import type { Order, Refusal, Reply, Request, SaveFault, Update } from "../generated/api";
import { type Changes, Database } from "./database";
import { compileModule } from "./module";
import { Searches } from "./searches";

type Input =
  | { type: "request"; request: Request }
  | { type: "wake" }
  | { type: "found"; job: number; finding: string }
  | { type: "stored"; fault: SaveFault | null };

type Effect =
  | { type: "search"; job: number; search: string; needsWeights: boolean }
  | { type: "stop"; job: number }
  | { type: "order"; order: Order | { type: "provide"; screenOn: boolean } }
  | { type: "show"; update: Update }
  | { type: "reply"; reply: Reply }
  | { type: "refuse"; refusal: Refusal };

export type PhoneOrder = Extract<Effect, { type: "order" }>["order"];

export interface Listener {
  onUpdate(update: Update): void;
  onOrder(order: PhoneOrder): void;
  /** Another tab has taken the game over, and this shell has stopped for good. */
  onOpenElsewhere(): void;
}

export class Shell {
  private readonly searches: Searches;
  private readonly askers: { resolve(reply: Reply): void; reject(refusal: Refusal): void }[] = [];
  private turn: Promise<void> = Promise.resolve();
  private timer: number | undefined;
  private hasStopped = false;

  static async open(paceMs: number, listener: Listener): Promise<Shell> {
    const database = new Database();
    const [module, files] = await Promise.all([compileModule(), database.claim()]);
    await start({ module_or_path: module });
    const core = new Core(
      JSON.stringify(files),
      crypto.getRandomValues(new Uint8Array(32)),
      paceMs,
    );
    return new Shell(core, database, module, listener);
  }

  private constructor(
    private readonly core: Core,
    private readonly database: Database,
    module: WebAssembly.Module,
    private readonly listener: Listener,
  ) {
    this.searches = new Searches(module, (job, finding) => {
      this.inTurn(() => this.tell({ type: "found", job, finding }));
    });
  }

  /** Rejects with a `Refusal`. */
  request(request: Request): Promise<Reply> {
    return new Promise((resolve, reject) => {
      const ask = (): void => {
        this.tell({ type: "request", request });
        this.askers.push({ resolve, reject });
      };
      this.inTurn(ask).catch(reject);
    });
  }

  importFile(bytes: Uint8Array): Promise<void> {
    return this.inTurn(() => this.core.importFile(bytes));
  }

  /** Without this, a tab finds out only with its next move. */
  async lookForOtherTabs(): Promise<void> {
    if (await this.database.isOpenElsewhere().catch(() => false)) this.stop();
  }

  private tell(input: Input): void {
    this.core.tell(JSON.stringify(input));
  }

  /** Each input is stored and shown before the next is taken. */
  private inTurn(give: () => void, mayImport = false): Promise<void> {
    const done = this.turn.then(() => (this.hasStopped ? undefined : this.settle(give, mayImport)));
    this.turn = done.catch(() => undefined);
    return done;
  }

  private async settle(give: () => void, mayImport: boolean): Promise<void> {
    give();
    for (let changes = this.core.work(mayImport); changes; changes = this.core.work(false)) {
      const fault = await this.database.store(JSON.parse(changes) as Changes);
      if (fault === "elsewhere") return this.stop();
      this.tell({ type: "stored", fault });
    }
    const wait = this.core.nextWake();
    const wake = (): unknown => this.inTurn(() => this.tell({ type: "wake" }), true);
    clearTimeout(this.timer);
    if (wait !== undefined) this.timer = window.setTimeout(wake, wait);
    for (const effect of JSON.parse(this.core.takeEffects()) as Effect[]) this.carryOut(effect);
  }

  private carryOut(effect: Effect): void {
    switch (effect.type) {
      case "search":
        void this.searches.start(effect.job, effect.search, effect.needsWeights);
        break;
      case "stop":
        this.searches.stop(effect.job);
        break;
      case "order":
        this.listener.onOrder(effect.order);
        break;
      case "show":
        this.listener.onUpdate(effect.update);
        break;
      case "reply":
        this.askers.shift()?.resolve(effect.reply);
        break;
      case "refuse":
        this.askers.shift()?.reject(effect.refusal);
    }
  }

  private stop(): void {
    if (this.hasStopped) return;
    this.hasStopped = true;
    clearTimeout(this.timer);
    this.searches.stopAll();
    this.listener.onOpenElsewhere();
  }
}
