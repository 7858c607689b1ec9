import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Character } from "../generated/api";
import { EXPRESSIONS, INK, line, type Mood } from "./expressions";
import { COMPUTER, LOOKS } from "./looks";

export const CHARACTERS = Object.keys(LOOKS) as Character[];

interface Props {
  /** Null is the plain computer. */
  character: Character | null;
  mood?: Mood;
}

/** It fills its box. A screen reader skips it, so a name belongs beside it. */
export function Face({ character, mood = "calm" }: Props): JSX.Element {
  const look = character ? LOOKS[character] : COMPUTER;
  const { eyes, mouth } = { ...EXPRESSIONS[mood], ...(mood === "calm" && look.calm) };
  const [x, y, scale] = look.features;
  // A gradient that is shared would vanish with the first face that is hidden.
  const skin = `${useId()}${character}`;
  const pen = {
    color: look.ink ?? INK,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
    "stroke-width": 2,
  } as const;
  return (
    <svg
      class="portrait"
      viewBox="0 0 100 100"
      width="100%"
      height="100%"
      aria-hidden="true"
      data-character={character}
      data-mood={mood}
    >
      <radialGradient id={skin} cx=".4" cy=".32" r=".8">
        {look.colours.map((colour, index) => (
          <stop key={colour} offset={index / 2} stop-color={colour} />
        ))}
      </radialGradient>
      <g {...pen}>
        {look.behind?.()}
        <path d={look.body} fill={`url(#${skin})`} stroke={look.colours[2]} />
        {line(`M${look.gloss}m-4 3q3-5 9-6`, 4, "#fffb")}
        {look.markings?.()}
        <g transform={`translate(${x} ${y}) scale(${scale})`}>
          {!look.ink && line("M-26 8h3M26 8h-3", 7, "#ffa9a099")}
          {eyes()}
          <g transform={look.jaw}>{mouth()}</g>
        </g>
      </g>
    </svg>
  );
}
