// The stored files, in IndexedDB. Each transaction leaves a new mark, and a tab that finds another
// tab's mark stores nothing more.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { SaveFault } from "../generated/api";

/** The text of each file, by its name. A file that has none is removed. */
export type Changes = Record<string, string | null>;

interface Schema extends DBSchema {
  files: { key: string; value: string };
  tabs: { key: "mark"; value: number };
}

const STORES = ["files", "tabs"] as const;
type Transaction = IDBPTransaction<Schema, typeof STORES, "readwrite">;

export class Database {
  private connection: Promise<IDBPDatabase<Schema>> | undefined;
  /** The last that this tab has read or left. */
  private mark: number | undefined;
  /** Until then it is never written to, as it may hold more than this tab knows. */
  private wasRead = false;
  private hasUnstored = false;

  /** Takes the files over from any other tab, and gives them. */
  async claim(): Promise<Changes> {
    const files: Changes = {};
    // If it fails, the first save says so.
    await this.transact(async (transaction) => {
      const store = transaction.objectStore("files");
      const [names, texts] = await Promise.all([store.getAllKeys(), store.getAll()]);
      this.mark = await transaction.objectStore("tabs").get("mark");
      for (const [index, name] of names.entries()) files[name] = texts[index] ?? "";
      this.wasRead = true;
      return true;
    });
    return files;
  }

  /** All of the changes last, or none. */
  async store(changes: Changes): Promise<SaveFault | "elsewhere" | null> {
    if (Object.keys(changes).length === 0) return null;
    if (!this.wasRead) return "readOnly";
    const outcome = await this.transact(async (transaction) => {
      const store = transaction.objectStore("files");
      const change = ([name, text]: [string, string | null]): Promise<unknown> =>
        text === null ? store.delete(name) : store.put(text, name);
      if (this.isAnothers(await transaction.objectStore("tabs").get("mark"))) return false;
      await Promise.all(Object.entries(changes).map(change));
      return true;
    });
    // A tab with moves that are only in its memory plays on, so that they can be exported.
    if (outcome === "elsewhere" && this.hasUnstored) return "other";
    this.hasUnstored = outcome !== null;
    return outcome;
  }

  async isOpenElsewhere(): Promise<boolean> {
    if (!this.wasRead || this.hasUnstored) return false;
    return this.isAnothers(await (await this.connect()).get("tabs", "mark"));
  }

  /** There is no mark once the player has cleared the site's data. */
  private isAnothers(mark: number | undefined): boolean {
    return mark !== undefined && mark !== this.mark;
  }

  /** `work` gives whether the files are this tab's. */
  private async transact(
    work: (transaction: Transaction) => Promise<boolean>,
  ): Promise<SaveFault | "elsewhere" | null> {
    try {
      const database = await this.connect();
      const transaction = database.transaction(STORES, "readwrite", { durability: "strict" });
      const mark = Math.random();
      const marked = work(transaction).then(
        async (ours) => ours && !!(await transaction.objectStore("tabs").put(mark, "mark")),
      );
      const [ours] = await Promise.all([marked, transaction.done]);
      if (!ours) return "elsewhere";
      this.mark = mark;
      return null;
    } catch (error) {
      // Safari drops the connection of a page in the background. The next try opens another.
      this.connection = undefined;
      return error instanceof DOMException && error.name === "QuotaExceededError"
        ? "full"
        : "other";
    }
  }

  private connect(): Promise<IDBPDatabase<Schema>> {
    this.connection ??= openDB<Schema>("ataxx", 1, {
      upgrade: (database) => {
        for (const name of STORES) database.createObjectStore(name);
      },
    });
    return this.connection;
  }
}
