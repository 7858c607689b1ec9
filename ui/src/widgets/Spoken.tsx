import type { JSX } from "preact";

/** Unseen, but a screen reader says each change. */
export function Spoken({ news }: { news: string }): JSX.Element {
  return (
    <p class="spoken" aria-live="polite">
      {news}
    </p>
  );
}
