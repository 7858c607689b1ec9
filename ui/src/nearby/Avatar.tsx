import type { JSX } from "preact";
import { graphemes } from "../names";

/** A name's first letter, in a colour that the name decides, so it looks the same everywhere. */
export function Avatar({ name }: { name: string }): JSX.Element {
  const letters = [...name];
  const hue = letters.reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 359, 7);
  return (
    <span class="avatar" aria-hidden="true" style={{ "--hue": hue }}>
      {graphemes(name)[0]?.toUpperCase()}
    </span>
  );
}
