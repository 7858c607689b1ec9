// Which squares are marked, and how. marks.css draws them.

import type { Colour } from "../generated/api";
import { jumpers, moveFor, type Selection, type Turn } from "./selection";
import type { Square } from "./squares";

export interface Marks {
  /** Whose colour they have. */
  side: Colour | null;
  /** A square's part in the selection. */
  roles: Map<Square, Role>;
  /** What the move under the finger would do. */
  preview: Map<Square, "land" | "leave" | "capture">;
}

export const NO_MARKS: Marks = { side: null, roles: new Map(), preview: new Map() };

export type Role = "guide" | "selected" | "clone" | "jump" | "jumper" | "pending";

/** `pointed` is the square that is pressed, hovered on, or has the keyboard's cursor. */
export function marksFor(turn: Turn, selection: Selection, pointed: Square | null): Marks {
  const marks: Marks = { side: turn.side, roles: new Map(), preview: new Map() };
  const { piece, square } = selection;
  const pending = moveFor(turn, selection);
  const choices = jumpers(turn, selection);

  if (piece) {
    marks.roles.set(piece, "selected");
    for (const target of turn.targets) {
      const move = moveFor(turn, { piece, square: target.to });
      if (move) marks.roles.set(move.to, move.jump ? "jump" : "clone");
    }
  } else if (turn.guide && !square) {
    for (const { to, cloneFrom } of turn.targets) {
      if (cloneFrom.length > 0) marks.roles.set(to, "guide");
    }
  }
  for (const jumper of choices) marks.roles.set(jumper, "jumper");
  if (square) marks.roles.set(square, choices.length > 0 ? "jump" : "pending");

  const pointsAtJumper = pointed !== null && choices.includes(pointed);
  const meant = pointsAtJumper ? { piece: pointed, square } : { piece, square: pointed };
  const move = moveFor(turn, meant) ?? pending;
  if (move) {
    marks.preview.set(move.to, "land");
    if (move.jump) marks.preview.set(move.from, "leave");
    for (const captured of move.captures) marks.preview.set(captured, "capture");
  }
  return marks;
}
