import type { JSX } from "preact";

const STAR = "m12 2.6 2.9 6 6.5.9-4.7 4.6 1.1 6.5-5.8-3.1-5.8 3.1 1.1-6.5L2.6 9.5l6.5-.9Z";

export function Star({ lit }: { lit: boolean }): JSX.Element {
  return (
    <svg class={lit ? "star lit" : "star"} viewBox="0 0 24 24" aria-hidden="true">
      <path d={STAR} />
    </svg>
  );
}

/** Decoration: the words beside it give the number. */
export function Stars({ earned }: { earned: number }): JSX.Element {
  return (
    <span class="stars">
      {[1, 2, 3].map((place) => (
        <Star key={place} lit={place <= earned} />
      ))}
    </span>
  );
}
