// Square names such as "a7", and where they lie.

import type { BoardView, Cell } from "../generated/api";

export type Square = string;

/** Columns from the left, rows from the top. */
export interface Point {
  x: number;
  y: number;
}

export type Shape = Pick<BoardView, "width" | "height">;

const FILES = "abcdefghij";

export function squareAt(shape: Shape, { x, y }: Point): Square | null {
  const inside = x >= 0 && x < shape.width && y >= 0 && y < shape.height;
  return inside ? `${FILES[x]}${shape.height - y}` : null;
}

export function pointOf(shape: Shape, square: Square): Point {
  return { x: FILES.indexOf(square.charAt(0)), y: shape.height - Number(square.slice(1)) };
}

export function cellAt(board: BoardView, square: Square): Cell {
  const { x, y } = pointOf(board, square);
  return board.cells[y * board.width + x] ?? "barrier";
}

/** From one square to another, in cells. */
export function offset(shape: Shape, from: Square, to: Square): Point {
  const [start, end] = [pointOf(shape, from), pointOf(shape, to)];
  return { x: end.x - start.x, y: end.y - start.y };
}
