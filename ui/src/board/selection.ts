// What taps mean. It knows no rules: the service lists the targets.

import type { BoardView, Colour, Target } from "../generated/api";
import { cellAt, type Square } from "./squares";

/** What the person at the board may do now. */
export interface Turn {
  board: BoardView;
  /** Whose pieces can be picked up, also while the other side is to move. */
  side: Colour | null;
  /** Empty while the other side is to move. */
  targets: Target[];
  confirm: boolean;
  /** Whether to show where a first tap could go. */
  guide: boolean;
}

/** A move in the making. A `square` that makes a move waits for a second tap. */
export interface Selection {
  piece: Square | null;
  square: Square | null;
}

export interface Move {
  from: Square;
  to: Square;
  jump: boolean;
  captures: Square[];
}

export interface Outcome {
  selection: Selection;
  move: Move | null;
}

export const NOTHING: Selection = { piece: null, square: null };

export function isOwn(turn: Turn, square: Square): boolean {
  return cellAt(turn.board, square) === turn.side;
}

function targetAt(turn: Turn, square: Square | null): Target | undefined {
  return turn.targets.find((target) => target.to === square);
}

/** Without a piece, only a clone is meant. */
export function moveFor(turn: Turn, { piece, square }: Selection): Move | null {
  const target = targetAt(turn, square);
  const from = piece ?? target?.cloneFrom[0];
  if (!target || !from) return null;
  const jump = target.jumpFrom.includes(from);
  const reaches = jump || target.cloneFrom.includes(from);
  return reaches ? { from, to: target.to, jump, captures: target.captures } : null;
}

/** The pieces to choose from, when the selected square can be reached only by a jump. */
export function jumpers(turn: Turn, selection: Selection): Square[] {
  return moveFor(turn, selection) ? [] : (targetAt(turn, selection.square)?.jumpFrom ?? []);
}

function select(piece: Square | null, square: Square | null): Outcome {
  return { selection: { piece, square }, move: null };
}

/** Plays a piece to a square, or waits for confirmation. */
export function propose(turn: Turn, selection: Selection): Outcome {
  if (turn.confirm || turn.targets.length === 0) return { selection, move: null };
  return { selection: NOTHING, move: moveFor(turn, selection) };
}

export function tap(turn: Turn, selection: Selection, tapped: Square): Outcome {
  const { piece, square } = selection;
  if (isOwn(turn, tapped)) {
    if (jumpers(turn, selection).includes(tapped)) return propose(turn, { piece: tapped, square });
    return select(piece === tapped ? null : tapped, null);
  }
  if (!turn.side || cellAt(turn.board, tapped) !== "empty") return select(null, null);
  if (tapped === square) return { selection: NOTHING, move: moveFor(turn, selection) };

  // A tap during the other side's turn is kept, but never played on a board that nobody has seen.
  const early = turn.targets.length === 0;
  if (early || moveFor(turn, { piece, square: tapped })) {
    return propose(turn, { piece, square: tapped });
  }
  return select(null, targetAt(turn, tapped) ? tapped : null);
}

/** What is left of a selection after the other side has moved. */
export function carryOver(turn: Turn, selection: Selection): Selection {
  if (selection.piece && !isOwn(turn, selection.piece)) return NOTHING;
  if (turn.targets.length === 0) return turn.side ? selection : NOTHING;
  const stands = selection.piece ? moveFor(turn, selection) : targetAt(turn, selection.square);
  return stands ? selection : { piece: selection.piece, square: null };
}
