import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ReplayView } from "../generated/api";
import { text } from "../text";

const words = text.library.replay;

interface Props {
  view: ReplayView;
  /** The plies that have been played. */
  at: number;
}

/** One tab stop: the arrow keys move along it. */
export function MoveList({
  view,
  at,
  onChoose,
}: Props & { onChoose: (plies: number) => void }): JSX.Element {
  const list = useRef<HTMLElement>(null);
  // Not `scrollIntoView`, which would also move a sheet that is sliding in.
  useLayoutEffect(() => {
    const box = list.current;
    const current = box?.querySelector<HTMLElement>('[aria-current="true"]');
    if (!box || !current) return;
    box.scrollLeft = current.offsetLeft - (box.clientWidth - current.offsetWidth) / 2;
    box.scrollTop = current.offsetTop - (box.clientHeight - current.offsetHeight) / 2;
  }, [at, view]);

  const choice = (plies: number): JSX.ButtonHTMLAttributes<HTMLButtonElement> => ({
    "aria-current": plies === at,
    tabIndex: plies === at ? 0 : -1,
    onClick: () => onChoose(plies),
  });
  return (
    <nav class="moves" aria-label={words.moves} ref={list}>
      <button type="button" class="opening" {...choice(0)}>
        {words.start}
      </button>
      {view.plies.map(({ number, side, text, mark }, index) => (
        <button key={index} type="button" class={side} {...choice(index + 1)}>
          {(side === "red" || index === 0) && <small>{number}. </small>}
          {text ?? words.pass}
          {mark}
        </button>
      ))}
    </nav>
  );
}

/** An imported game's comments on the move, and its tags at the start. */
export function Notes({ view, at }: Props): JSX.Element | null {
  if (view.summary.players.type !== "imported") return null;
  const tags = at === 0 ? view.tags.filter(({ value }) => /[^?.*-]/.test(value)) : [];
  const notes = view.plies[at - 1]?.notes ?? view.notes;
  return (
    <div class="notes" aria-live="polite">
      {notes.map(({ text, variation }, index) => (
        <p key={index} dir="auto">
          {variation ? `(${text})` : text}
        </p>
      ))}
      {tags.map(({ name, value }, index) => (
        <p key={`tag ${index}`}>
          <b>{name}</b> <bdi>{value}</bdi>
        </p>
      ))}
    </div>
  );
}
