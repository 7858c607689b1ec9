import type { GameView, Side } from "./generated/api";
import { text } from "./text";

export const SIDES: readonly Side[] = ["red", "blue"];

export function other(side: Side): Side {
  return side === "red" ? "blue" : "red";
}

export function humans(game: GameView): Side[] {
  return SIDES.filter((side) => game.seats[side].type === "human");
}

/** The side that the UI calls "you": none between two people, or two computers. */
export function you(game: GameView): Side | null {
  const [first, second] = humans(game);
  return first && !second ? first : null;
}

export function nameOf(game: GameView, side: Side): string {
  const seat = game.seats[side];
  const opposite = game.seats[other(side)];
  if (seat.type === "human") return you(game) ? text.players.you : text.sides[side];
  if (seat.type === "remote") return text.nearby.name(seat.name);
  if (game.cast.engine !== null) return text.nearby.name(game.cast.engine);
  const twins = opposite.type === "computer" && opposite.level === seat.level;
  return twins ? text.sides[side] : text.levelName(seat.level);
}
