// The eyes and mouths that all the faces share, round the point between the eyes.

import type { JSX } from "preact";

export type Mood = "calm" | "thinking" | "happy" | "worried" | "surprised";

export interface Expression {
  eyes: () => JSX.Element;
  mouth: () => JSX.Element;
}

export const INK = "#241b42";

export function line(d: string, width = 3.2, colour = "currentColor"): JSX.Element {
  return <path d={d} fill="none" stroke={colour} stroke-width={width} />;
}

export function shape(d: string, colour = "currentColor"): JSX.Element {
  return <path d={d} fill={colour} />;
}

export function eye(x: number, y = 0): JSX.Element {
  return (
    <>
      <ellipse cx={x} cy={y} rx="5.4" ry="7" fill="currentColor" />
      <circle cx={x - 1.6} cy={y - 2.6} r="2.1" fill="#fff" />
    </>
  );
}

export function openEyes(brows = "", x = 0, y = 0): JSX.Element {
  return (
    <>
      {eye(x - 14, y)}
      {eye(x + 14, y)}
      {line(brows, 2.6)}
    </>
  );
}

const wideEye = (x: number): JSX.Element => (
  <>
    <circle cx={x} cy="-1" r="8.5" fill="#fff" stroke="currentColor" stroke-width="1.8" />
    <circle cx={x} cy="-1" r="5" fill={INK} />
    <circle cx={x - 1.6} cy="-3" r="1.6" fill="#fff" />
  </>
);

export const EXPRESSIONS: Record<Mood, Expression> = {
  calm: { eyes: () => openEyes(), mouth: () => line("M-8 12Q0 20 8 12") },
  thinking: {
    eyes: () => openEyes("M-16-13Q-12-15-7-13M12-15Q17-19 22-15", 3, -3),
    mouth: () => line("M0 14Q5 16 9 12"),
  },
  happy: {
    eyes: () => line("M-20 2Q-14-8-8 2M20 2Q14-8 8 2", 3.6),
    mouth: () => (
      <>
        {shape("M-11 9Q0 11 11 9C11 26-11 26-11 9Z")}
        {shape("M-6 20Q0 14 6 20Q0 23.5-6 20Z", "#ff8fae")}
      </>
    ),
  },
  worried: {
    eyes: () => openEyes("M-21-9Q-14-10-9-14M21-9Q14-10 9-14", 0, 1),
    mouth: () => line("M-8 17Q-4 12 0 15T8 14"),
  },
  surprised: {
    eyes: () => (
      <>
        {wideEye(-14)}
        {wideEye(14)}
      </>
    ),
    mouth: () => line("M0 15v2", 10),
  },
};
