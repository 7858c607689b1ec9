// The open sheets form one stack. When one closes, the focus returns to what opened it.

import { useLayoutEffect, useState } from "preact/hooks";
import { ignoreSecondTap } from "./double-tap";
import type { OpenSheet, Route } from "./route";

export interface Entry {
  key: number;
  route: Route;
  opener: HTMLElement;
  /** Whether it holds a painted board that is kept nowhere else. */
  unsaved?: boolean;
}

export interface SheetStack {
  open: Entry[];
  /** Popped, but still sliding away. */
  leaving: Entry | null;
  find(type: Route["type"]): Entry | undefined;
  push: OpenSheet;
  /** Puts these in the place of all that are open. An entry of `open` keeps its state. */
  replace(...entries: Pick<Entry, "route" | "unsaved">[]): void;
  setUnsaved(key: number, unsaved: boolean): void;
  pop(): void;
  /** Closes a question, and the sheet under it. */
  popTwo(): void;
  clear(): void;
  forgetLeaving(): void;
}

let nextKey = 0;

export function useSheetStack(): SheetStack {
  const [{ open, leaving }, set] = useState<Pick<SheetStack, "open" | "leaving">>({
    open: [],
    leaving: null,
  });
  useLayoutEffect(() => {
    // Not at launch, where no tap has changed anything.
    if (nextKey > 0) ignoreSecondTap();
  }, [open.map(({ key }) => key).join()]);
  // After the render, when the opener is no longer hidden.
  useLayoutEffect(() => leaving?.opener.focus(), [leaving]);
  return {
    open,
    leaving,
    find: (type) => open.find(({ route }) => route.type === type),
    push: (route, opener) =>
      set({ open: [...open, { key: nextKey++, route, opener }], leaving: null }),
    replace: (...entries) => {
      const opener = open[0]?.opener ?? document.body;
      set({ open: entries.map((entry) => ({ key: nextKey++, ...entry, opener })), leaving: null });
    },
    setUnsaved: (key, unsaved) => {
      const marked = (entry: Entry): Entry => (entry.key === key ? { ...entry, unsaved } : entry);
      set((now) => ({ ...now, open: now.open.map(marked) }));
    },
    pop: () => set({ open: open.slice(0, -1), leaving: open[open.length - 1] ?? null }),
    popTwo: () => set({ open: open.slice(0, -2), leaving: open[open.length - 2] ?? null }),
    clear: () =>
      set((now) => ({ open: [], leaving: now.open.length === 1 ? (now.open[0] ?? null) : null })),
    forgetLeaving: () => set((now) => ({ ...now, leaving: null })),
  };
}
