// Square names such as "a7", and where they lie in the frame. A hexagon's cells are squares too.

import type { BoardView, Cell } from "../generated/api";

export type Square = string;

/** Columns from the left, rows from the top. */
export interface Point {
  x: number;
  y: number;
}

export type Shape = Pick<BoardView, "width" | "height" | "tiling">;

const FILES = "abcdefghij";

export function sameShape(a: Shape, b: Shape): boolean {
  return a.width === b.width && a.height === b.height && a.tiling === b.tiling;
}

/** The cells along a hexagon's side. */
export function sideOf({ width }: Shape): number {
  return (width + 1) / 2;
}

export function hexagonOf(side: number): Shape {
  return { tiling: "hexagons", width: 2 * side - 1, height: 2 * side - 1 };
}

/** A hexagon lacks its frame's top left and bottom right. */
export function holds(shape: Shape, { x, y }: Point): boolean {
  const inFrame = x >= 0 && x < shape.width && y >= 0 && y < shape.height;
  const offDiagonal = Math.abs(x + y - (shape.width - 1));
  return inFrame && (shape.tiling === "squares" || offDiagonal < sideOf(shape));
}

/** In the order of a board's `cells`. */
export function frameOf({ width, height }: Shape): Point[] {
  const at = (_: unknown, index: number): Point => ({
    x: index % width,
    y: Math.floor(index / width),
  });
  return Array.from({ length: width * height }, at);
}

export function pointsOf(shape: Shape): Point[] {
  return frameOf(shape).filter((point) => holds(shape, point));
}

/** Clockwise. Red starts on the first, and the colours alternate. */
export function cornersOf(shape: Shape): Point[] {
  const [right, bottom, middle] = [shape.width - 1, shape.height - 1, sideOf(shape) - 1];
  const at = (x: number, y: number): Point => ({ x, y });
  const onTheRight = [at(right, 0), at(right, shape.tiling === "squares" ? bottom : middle)];
  return shape.tiling === "squares"
    ? [at(0, 0), ...onTheRight, at(0, bottom)]
    : [at(middle, 0), ...onTheRight, at(middle, bottom), at(0, bottom), at(0, middle)];
}

export function squareAt(shape: Shape, point: Point): Square | null {
  return holds(shape, point) ? `${FILES[point.x]}${shape.height - point.y}` : null;
}

export function pointOf(shape: Shape, square: Square): Point {
  return { x: FILES.indexOf(square.charAt(0)), y: shape.height - Number(square.slice(1)) };
}

export function contentAt(board: Pick<BoardView, "width" | "cells">, { x, y }: Point): Cell {
  return board.cells[y * board.width + x] ?? "barrier";
}

export function cellAt(board: BoardView, square: Square): Cell {
  return contentAt(board, pointOf(board, square));
}
