// A game of three or four in words.

import type { Colour, GameView, PerColour } from "../generated/api";
import { coloursIn, nameOf, you } from "../seats";
import { t } from "../words";

/** Each takes three of the twelve levels. New game gives it this one. */
export const STRENGTHS = { easy: 2, medium: 5, hard: 8, expert: 12 } as const;
export type Strength = keyof typeof STRENGTHS;

export function strengthOf(level: number): Strength {
  return level <= 3 ? "easy" : level <= 6 ? "medium" : level <= 9 ? "hard" : "expert";
}

export function strengthText(level: number): string {
  return t(`party-strengths-${strengthOf(level)}`);
}

/** The best first. */
export function ranking(places: PerColour<number>): { colour: Colour; place: number }[] {
  const all = coloursIn(places).map((colour) => ({ colour, place: places[colour] ?? 0 }));
  return all.sort((a, b) => a.place - b.place);
}

/** Who is out, and who was skipped, in the last round. */
export function news(game: GameView): string[] {
  const about = (event: "out" | "skipped") => (colour: Colour) =>
    colour === you(game)
      ? t(`party-you-${event}`)
      : t(`party-${event}`, { name: nameOf(game, colour) });
  return [...game.knockedOut.map(about("out")), ...game.skipped.map(about("skipped"))];
}
