// What the guest's browser keeps. The games themselves are the host's to keep.

import type { Preferences } from "../generated/api";

interface Memory {
  /** In hexadecimal. It tells this browser from others that have seen the address. */
  ticket?: string;
  name?: string;
  preferences?: Preferences;
  /** A move that the host has not confirmed. */
  move?: { game: string; fen: string; from: string; to: string };
}

const KEY = "ataxx-guest";

function read(): Memory {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "") ?? {};
  } catch {
    return history.state ?? {};
  }
}

export const memory: Readonly<Memory> = read();

export function remember(change: Memory): void {
  Object.assign(memory, change);
  try {
    localStorage.setItem(KEY, JSON.stringify(memory));
  } catch {
    // Storage is refused or full. This at least outlasts a reload.
    history.replaceState(memory, "");
  }
}
