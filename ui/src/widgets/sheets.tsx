// Sheets form one stack. Escape, Back or a tap outside pops it, and the focus returns to the opener.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ignoreSecondTap } from "../double-tap";
import type { Setup } from "../generated/api";
import { text } from "../text";
import { IconButton } from "./buttons";

/** What a sheet is about. */
export interface Subject {
  game?: string;
  fen?: string;
  plies?: number;
  index?: number;
  name?: string;
  /** New game's choices, on their way through the editor. */
  setup?: Setup;
  /** Whether it holds a painted board that is kept nowhere else. */
  unsaved?: boolean;
}

export interface Entry<Name> {
  key: number;
  name: Name;
  subject: Subject;
  opener: HTMLElement;
}

export interface SheetStack<Name> {
  open: Entry<Name>[];
  /** Popped, but still sliding away. */
  leaving: Entry<Name> | null;
  push(name: Name, opener: HTMLElement, subject?: Subject): void;
  /** Puts these in the place of all that are open. One without a subject stays as it is, if it is open. */
  replace(...sheets: [Name, Subject?][]): void;
  /** Changes what an open sheet is about. */
  amend(key: number, change: Subject): void;
  pop(): void;
  /** Closes a question, and the sheet under it. */
  popTwo(): void;
  clear(): void;
  forgetLeaving(): void;
}

let nextKey = 0;

export function useSheetStack<Name>(): SheetStack<Name> {
  const [{ open, leaving }, set] = useState<Pick<SheetStack<Name>, "open" | "leaving">>({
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
    push: (name, opener, subject = {}) =>
      set({ open: [...open, { key: nextKey++, name, subject, opener }], leaving: null }),
    replace: (...sheets) => {
      const opener = open[0]?.opener ?? document.body;
      const entries = sheets.map(([name, subject]) => {
        const kept = subject ? undefined : open.find((entry) => entry.name === name);
        return { ...(kept ?? { key: nextKey++, name, subject: subject ?? {} }), opener };
      });
      set({ open: entries, leaving: null });
    },
    amend: (key, change) => {
      const amended = (entry: Entry<Name>): Entry<Name> =>
        entry.key === key ? { ...entry, subject: { ...entry.subject, ...change } } : entry;
      set((now) => ({ ...now, open: now.open.map(amended) }));
    },
    pop: () => set({ open: open.slice(0, -1), leaving: open[open.length - 1] ?? null }),
    popTwo: () => set({ open: open.slice(0, -2), leaving: open[open.length - 2] ?? null }),
    clear: () =>
      set((now) => ({ open: [], leaving: now.open.length === 1 ? (now.open[0] ?? null) : null })),
    forgetLeaving: () => set((now) => ({ ...now, leaving: null })),
  };
}

interface SheetsProps<Name> {
  stack: SheetStack<Name>;
  /** Whether a sheet from outside the stack lies over it. */
  covered: boolean;
  title: (name: Name) => string;
  /** Those that hold a board. */
  roomy: Name[];
  /** Those that a tap outside leaves open. */
  insistent: Name[];
  /** The question that comes before a sheet with something unsaved is closed. */
  discard: Name;
  content: (entry: Entry<Name>, covered: boolean) => ComponentChildren;
}

export function Sheets<Name extends string>(props: SheetsProps<Name>): JSX.Element {
  const { stack, title, content } = props;
  const { open, leaving } = stack;
  const top = props.covered ? undefined : open[open.length - 1];
  const close = (): void => {
    const focused = document.activeElement;
    if (!top?.subject.unsaved) stack.pop();
    else stack.push(props.discard, focused instanceof HTMLElement ? focused : document.body);
  };
  return (
    <>
      {(leaving ? [...open, leaving] : open).map((entry) => (
        <Sheet
          key={entry.key}
          name={entry.name}
          title={title(entry.name)}
          roomy={props.roomy.includes(entry.name)}
          place={entry === leaving ? "leaving" : entry === top ? "top" : "covered"}
          insistent={props.insistent.includes(entry.name)}
          onClose={close}
          onGone={stack.forgetLeaving}
        >
          {content(entry, entry !== top)}
        </Sheet>
      ))}
    </>
  );
}

interface SheetProps {
  name: string;
  title: string;
  place: "top" | "covered" | "leaving";
  onClose: () => void;
  onGone?: () => void;
  roomy?: boolean;
  /** The id of what a screen reader should say after the title. */
  describedBy?: string;
  /** A tap outside leaves it open. */
  insistent?: boolean;
  children: ComponentChildren;
}

export function Sheet(props: SheetProps): JSX.Element {
  const { name, title, place, onClose, onGone, children } = props;
  const dialog = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // A text field may have taken the focus already.
    if (!dialog.current?.contains(document.activeElement)) {
      dialog.current?.focus({ preventScroll: true });
    }
  }, []);

  useLayoutEffect(() => {
    if (place !== "top") return undefined;
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === "Escape") onClose();
      if (event.key === "Tab" && dialog.current) keepFocusIn(dialog.current, event);
    };
    // The device plugin sends this for Android's Back, and leaves the app unless it is cancelled.
    const onBack = (event: Event): void => {
      event.preventDefault();
      onClose();
    };
    document.addEventListener("keydown", onKey);
    window.addEventListener("back", onBack);
    return () => {
      document.removeEventListener("keydown", onKey);
      window.removeEventListener("back", onBack);
    };
  }, [place, onClose]);

  return (
    <div
      class={`sheet-layer ${place}`}
      aria-hidden={place !== "top"}
      onAnimationEnd={() => place === "leaving" && onGone?.()}
    >
      <div class="scrim" aria-hidden="true" onClick={props.insistent ? undefined : onClose} />
      <div
        ref={dialog}
        class={props.roomy ? "sheet roomy" : "sheet"}
        data-sheet={name}
        role="dialog"
        aria-modal="true"
        aria-label={title}
        aria-describedby={props.describedBy}
        tabIndex={-1}
      >
        <header>
          <h2>{title}</h2>
          <IconButton icon="close" label={text.close} onPress={onClose} />
        </header>
        {children}
      </div>
    </div>
  );
}

/** Safari 15 has no `inert`, so Tab is wrapped around by hand. */
function keepFocusIn(dialog: HTMLElement, event: KeyboardEvent): void {
  const selector =
    'button, summary, textarea, [tabindex="0"], input:not([type="radio"]), input:checked';
  const stops = [...dialog.querySelectorAll<HTMLElement>(selector)];
  if (event.shiftKey) stops.reverse();
  const at = stops.indexOf(document.activeElement as HTMLElement);
  if (at === -1 || at === stops.length - 1) {
    event.preventDefault();
    stops[0]?.focus();
  }
}
