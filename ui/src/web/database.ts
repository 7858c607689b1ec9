// The stored files, in IndexedDB. Only the tab that was opened last may change them.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { SaveFault } from "../generated/api";

/** The text of each file, by its name. A file that has none is removed. */
export type Changes = Record<string, string | null>;

interface Schema extends DBSchema {
  files: { key: string; value: string };
  tabs: { key: "owner"; value: number };
}

const STORES = ["files", "tabs"] as const;

export class Database {
  private connection: Promise<IDBPDatabase<Schema>> | undefined;
  private readonly tab = Math.random();
  /** Why it could not be claimed. Then it is never written to, as it may hold more than was read. */
  private refusal: SaveFault | null = null;
  private hasUnstored = false;

  /** Takes the files over from any other tab, and gives them. */
  async claim(): Promise<Changes> {
    const files: Changes = {};
    try {
      // In one transaction, so that no move of the other tab falls between the two.
      const transaction = (await this.connect()).transaction(STORES, "readwrite");
      const [store, owner] = [transaction.objectStore("files"), transaction.objectStore("tabs")];
      const read = Promise.all([store.getAllKeys(), store.getAll()]).then(([names, texts]) => {
        for (const [index, name] of names.entries()) files[name] = texts[index] ?? "";
      });
      await Promise.all([read, owner.put(this.tab, "owner"), transaction.done]);
    } catch (error) {
      this.refusal = isFull(error) ? "full" : "readOnly";
    }
    return files;
  }

  /** All of the changes last, or none. */
  async store(changes: Changes): Promise<SaveFault | "elsewhere" | null> {
    if (Object.keys(changes).length === 0) return null;
    const outcome = this.refusal ?? (await this.write(changes).catch((error) => this.fail(error)));
    // A tab with moves that are only in its memory plays on, so that they can be exported.
    if (outcome === "elsewhere" && this.hasUnstored) return "other";
    this.hasUnstored = outcome !== null;
    return outcome;
  }

  async isOpenElsewhere(): Promise<boolean> {
    if (this.refusal || this.hasUnstored) return false;
    const owner = await this.connect().then((it) => it.get("tabs", "owner"));
    return this.isAnother(owner);
  }

  private async write(changes: Changes): Promise<"elsewhere" | null> {
    const database = await this.connect();
    const transaction = database.transaction(STORES, "readwrite", { durability: "strict" });
    const [files, tabs] = [transaction.objectStore("files"), transaction.objectStore("tabs")];
    const change = ([name, text]: [string, string | null]): Promise<unknown> =>
      text === null ? files.delete(name) : files.put(text, name);
    const work = async (): Promise<"elsewhere" | null> => {
      if (this.isAnother(await tabs.get("owner"))) return "elsewhere";
      await Promise.all(Object.entries(changes).map(change));
      return null;
    };
    return (await Promise.all([work(), transaction.done]))[0];
  }

  /** There is no owner once the player has cleared the site's data. */
  private isAnother(owner: number | undefined): boolean {
    return owner !== undefined && owner !== this.tab;
  }

  private fail(error: unknown): SaveFault {
    // Safari drops the connection of a page in the background. The next try opens another.
    this.connection = undefined;
    return isFull(error) ? "full" : "other";
  }

  private async connect(): Promise<IDBPDatabase<Schema>> {
    this.connection ??= openDB<Schema>("ataxx", 1, {
      upgrade: (database) => {
        for (const name of STORES) database.createObjectStore(name);
      },
    });
    return this.connection;
  }
}

function isFull(error: unknown): boolean {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}
