// Runs the session in the page, and carries out its effects.

import start, { Core } from "#wasm/page/module.js";
import moduleUrl from "#wasm/page/module_bg.wasm?url&no-inline";
import type { Order, Refusal, Reply, Request, Tiling, Update } from "../generated/api";
import { type Changes, Database } from "./database";
import { Imports } from "./imports";
import { Searches } from "./searches";

type Effect =
  | { type: "search"; job: number; search: string; network: Tiling | null }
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
  private readonly core: Core;
  private readonly searches = new Searches((job, finding) => {
    void this.inTurn(() => this.core.found(job, finding));
  });
  private readonly imports = new Imports((job, progress) => {
    void this.inTurn(() => this.imports.isRunning(job) && this.core.imported(job, progress));
  });
  private readonly askers: { resolve(reply: Reply): void; reject(refusal: Refusal): void }[] = [];
  private turn: Promise<void> = Promise.resolve();
  private timer: number | undefined;
  private hasStopped = false;

  static async open(paceMs: number, listener: Listener): Promise<Shell> {
    const database = new Database();
    const [files] = await Promise.all([database.claim(), start({ module_or_path: moduleUrl })]);
    return new Shell(files, paceMs, database, listener);
  }

  private constructor(
    files: Changes,
    paceMs: number,
    private readonly database: Database,
    private readonly listener: Listener,
  ) {
    const seed = crypto.getRandomValues(new Uint8Array(32));
    this.core = new Core(JSON.stringify(files), seed, paceMs, (job, bytes) => {
      void this.imports.add(job, bytes, () => this.core.games());
    });
  }

  /** Rejects with a `Refusal`. */
  request(request: Request): Promise<Reply> {
    return new Promise((resolve, reject) => {
      const ask = (): void => {
        this.core.request(JSON.stringify(request));
        this.askers.push({ resolve, reject });
      };
      this.inTurn(ask).catch(reject);
    });
  }

  importFile(bytes: Uint8Array): Promise<void> {
    return this.inTurn(() => this.core.importFile(bytes));
  }

  loadPuzzles(text: string): void {
    this.core.loadPuzzles(text);
  }

  /** Without this, a tab finds out only with its next move. */
  lookForOtherTabs(): Promise<void> {
    return this.inTurn(async () => {
      if (await this.database.isOpenElsewhere().catch(() => false)) this.stop();
    });
  }

  /** Each input is stored and shown before the next is taken. */
  private inTurn(give: () => unknown): Promise<void> {
    const done = this.turn.then(() => (this.hasStopped ? undefined : this.settle(give)));
    this.turn = done.catch(() => undefined);
    return done;
  }

  private async settle(give: () => unknown): Promise<void> {
    await give();
    if (this.hasStopped) return;
    for (let changes = this.core.unstored(); changes; changes = this.core.unstored()) {
      const fault = await this.database.store(JSON.parse(changes) as Changes);
      if (fault === "elsewhere") return this.stop();
      this.core.stored(JSON.stringify(fault));
    }
    const wait = this.core.nextWake();
    const wake = (): unknown => this.inTurn(() => this.core.wake());
    clearTimeout(this.timer);
    if (wait !== undefined) this.timer = window.setTimeout(wake, wait);
    for (const effect of JSON.parse(this.core.takeEffects()) as Effect[]) this.carryOut(effect);
  }

  private carryOut(effect: Effect): void {
    switch (effect.type) {
      case "search":
        void this.searches.start(effect.job, effect.search, effect.network);
        break;
      case "stop":
        this.searches.stop(effect.job);
        this.imports.stop(effect.job);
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
    this.imports.stop();
    this.listener.onOpenElsewhere();
  }
}
