// What each character looks like, on a canvas of 100 by 100. Only attributes style it, so that a
// face can also be drawn outside the page.

import type { JSX } from "preact";
import type { Character } from "../generated/api";
import { type Expression, eye, INK, line, openEyes, shape } from "./expressions";

export interface Look {
  /** The outline, lit like the game's pieces. */
  body: string;
  /** From the lit side to the shaded one. */
  colours: [string, string, string];
  /** Where the point between the eyes lies, and how large the features are. */
  features: [x: number, y: number, scale: number];
  /** Where the light is reflected. */
  gloss: [x: number, y: number];
  behind?: () => JSX.Element;
  markings?: () => JSX.Element;
  /** Its own way of being calm. */
  calm?: Partial<Expression>;
  ink?: string;
  /** A transform that moves or widens the shared mouths. */
  jaw?: string;
}

export const COMPUTER: Look = {
  body: "M32 24H68Q88 24 88 44V72Q88 92 68 92H32Q12 92 12 72V44Q12 24 32 24Z",
  colours: ["#fff", "#cfcbe4", "#7f7a9f"],
  features: [50, 55, 0.9],
  gloss: [24, 31],
  ink: "#8dffd9",
  behind: () => (
    <>
      {line("M50 24V12", 4, "#7f7a9f")}
      {line("M9 52V64M91 52V64", 11, "#7f7a9f")}
      {line("M50 10h0", 13, "#ffc53d")}
    </>
  ),
  markings: () => <rect x="20" y="36" width="60" height="46" rx="14" fill={INK} />,
};

export const LOOKS: Record<Character, Look> = {
  // A seedling, whose one leaf has become two.
  sprout: {
    body: "M50 31C58 42 84 45 84 69C84 87 68 96 50 96S16 87 16 69C16 45 42 42 50 31Z",
    colours: ["#f9ffd0", "#c6e96a", "#6ba128"],
    features: [50, 67, 0.95],
    gloss: [33, 52],
    behind: () => (
      <>
        {shape("M50 26C48 6 68 0 88 5C86 24 68 33 50 26Z", "#4cbb4a")}
        {shape("M50 28C50 12 34 6 18 11C20 27 35 34 50 28Z", "#34a047")}
        {line("M50 36Q49 20 72 13M50 34Q47 23 32 18", 3, "#23793a")}
      </>
    ),
  },
  // A monster that is mostly mouth.
  gobble: {
    body: "M50 22C76 22 86 38 88 52C102 72 94 94 50 94S-2 72 12 52C14 38 24 22 50 22Z",
    colours: ["#ecb8ff", "#b565f0", "#6526ad"],
    features: [50, 46, 1.1],
    jaw: "scale(1.6 1.35)",
    gloss: [25, 35],
    behind: () => (
      <path
        d="M20 38Q8 24 16 8Q22 22 36 26ZM80 38Q92 24 84 8Q78 22 64 26Z"
        fill="#ffe6ad"
        stroke="#c9973f"
      />
    ),
    calm: {
      mouth: () => (
        <>
          {shape("M-15 9Q0 13 15 9C15 32-15 32-15 9Z", INK)}
          {shape("M-7 24Q0 16 7 24Q0 27-7 24Z", "#ff8fae")}
          {shape("M-11 10q3 11 6 1ZM11 10q-3 11-6 1Z", "#fff")}
        </>
      ),
    },
  },
  // A hare.
  hopper: {
    body: "M31 46C16 22 20 3 30 3S46 22 45 40H55C56 20 66 3 77 6S84 30 69 47C79 53 84 63 84 73C84 90 66 96 50 96S16 90 16 73C16 63 21 52 31 46Z",
    colours: ["#fff", "#fbe9dc", "#bf9483"],
    features: [50, 65, 0.95],
    gloss: [30, 54],
    jaw: "translate(0 2)",
    markings: () => (
      <>
        {line("M31 14Q31 26 37 37M74 16Q70 28 63 38", 7, "#f9a8bd")}
        {line("M48.5 71h3", 4.5, "#ee7c9c")}
      </>
    ),
    calm: {
      mouth: () => (
        <>
          <path d="M-4 13V20H4V13L0 10Z" fill="#fff" stroke={INK} stroke-width="1.5" />
          {line("M-10 10Q-5 16 0 10Q5 16 10 10", 2.6)}
        </>
      ),
    },
  },
  // A leaf on a tendril that looks for an edge to climb.
  ivy: {
    body: "M50 30C42 19 28 17 15 21Q15 34 20 42Q9 49 4 63Q14 73 27 75Q35 90 50 97Q65 90 73 75Q86 73 96 63Q91 49 80 42Q85 34 85 21C72 17 58 19 50 30Z",
    colours: ["#97f5c8", "#2fbf8c", "#0b6e5c"],
    features: [50, 54, 0.98],
    gloss: [29, 30],
    behind: () => line("M50 32C47 16 52 4 63 4C73 4 72 16 64 15Q60 14 62 10", 3.5, "#1f9e73"),
    markings: () => line("M50 33V41M50 81V90M12 62l6-2M88 62l-6-2", 2, "#c4ffe488"),
    calm: {
      eyes: () => (
        <>
          {openEyes()}
          {line("M-18-4l-4-3M18-4l4-3", 2.2)}
        </>
      ),
    },
  },
  // A tower.
  brick: {
    body: "M11 10H29V22H41V10H59V22H71V10H89V36L84 42L88 93H12L16 42L11 36Z",
    colours: ["#f3d3a4", "#c99560", "#7d4c2a"],
    features: [50, 57, 1],
    gloss: [20, 19],
    markings: () =>
      line("M13 37H87M35 24V36M65 24V36M14 80H86M30 81V92M50 81V92M70 81V92", 2, "#7d4c2a99"),
    calm: {
      eyes: () => (
        <>
          {openEyes()}
          {line("M-21-11L-9-12M21-11L9-12", 4.5)}
        </>
      ),
      mouth: () => line("M-10 13Q0 19 10 13"),
    },
  },
  // A little planet, which everything else goes round.
  dot: {
    body: "M50 15a34 34 0 1 0 .01 0Z",
    colours: ["#fff8c2", "#ffd23e", "#d98a06"],
    features: [48, 43, 0.88],
    gloss: [35, 25],
    behind: () => line("M20 56Q4 68 5 75M96 43Q95 37 78 40", 5.5, "#9673f5"),
    markings: () => (
      <>
        {line("M5 75C6 83 26 83 55 72S97 50 96 43", 5.5, "#a98bff")}
        {line("M87 15h0", 10, "#a98bff")}
      </>
    ),
  },
  // A cloud that trails off.
  misty: {
    body: "M24 76C-2 76-2 44 18 41C14 22 34 15 43 24C52 4 82 12 80 37C102 38 104 76 76 76Z",
    colours: ["#fff", "#e6dcfa", "#9c88cf"],
    features: [50, 50, 0.98],
    gloss: [29, 30],
    behind: () => line("M20 85H54M65 85H78M38 94H66", 5, "#b3a2e0"),
    calm: {
      eyes: () => line("M-20 0Q-14 7-8 0M20 0Q14 7 8 0"),
      mouth: () => line("M-5 13Q0 17 5 13"),
    },
  },
  // A fox.
  trixie: {
    body: "M13 6Q31 10 39 27Q50 24 61 27Q69 10 87 6Q92 28 85 47L97 65Q82 70 74 80Q62 94 50 94T26 80Q18 70 3 65L15 47Q8 28 13 6Z",
    colours: ["#ffdc94", "#ff9f2e", "#c25a0a"],
    features: [50, 54, 1],
    gloss: [33, 36],
    markings: () => (
      <>
        {shape(
          "M19 15Q28 20 31 29L20 38Q17 26 19 15ZM81 15Q72 20 69 29L80 38Q83 26 81 15Z",
          "#6b3413",
        )}
        {shape(
          "M6 64Q34 54 50 66Q66 54 94 64Q81 69 73 79Q62 93 50 93T27 79Q19 69 6 64Z",
          "#fff6e6",
        )}
        {shape("M45 61Q50 59 55 61Q54 66 50 67Q46 66 45 61Z", INK)}
      </>
    ),
    jaw: "translate(0 7)",
    calm: {
      eyes: () => (
        <>
          {eye(-14)}
          {line("M8 1Q14-5 21 0M-21-12Q-15-15-9-11")}
        </>
      ),
      mouth: () => line("M-8 14Q3 19 11 10"),
    },
  },
};
