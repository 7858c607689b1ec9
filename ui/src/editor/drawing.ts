// The editor's picture. Whether it can be played is for the service to say.

import type { Point, Shape } from "../board/squares";
import type { BoardView, Cell } from "../generated/api";

export type Picture = Pick<BoardView, "width" | "height" | "cells" | "turn">;

const OPPOSITE: Record<Cell, Cell> = {
  red: "blue",
  blue: "red",
  barrier: "barrier",
  empty: "empty",
};

function drawn(
  picture: Picture,
  { width, height }: Shape,
  cell: (at: Point) => Cell | undefined,
): Picture {
  const cellAt = (_: unknown, index: number): Cell =>
    cell({ x: index % width, y: Math.floor(index / width) }) ?? "empty";
  return {
    turn: picture.turn,
    width,
    height,
    cells: Array.from({ length: width * height }, cellAt),
  };
}

export function contentAt(picture: Picture, { x, y }: Point): Cell | undefined {
  return picture.cells[y * picture.width + x];
}

/** Mirrored, a piece faces the other side's, as in the corners of the usual start. */
export function paint(picture: Picture, at: Point, brush: Cell, mirrored: boolean): Picture {
  const far = { x: picture.width - 1 - at.x, y: picture.height - 1 - at.y };
  const strokes = [
    { x: at.x, y: at.y, cell: brush },
    { x: far.x, y: at.y, cell: OPPOSITE[brush] },
    { x: at.x, y: far.y, cell: OPPOSITE[brush] },
    { x: far.x, y: far.y, cell: brush },
  ].slice(0, mirrored ? 4 : 1);
  return drawn(
    picture,
    picture,
    (point) =>
      strokes.find(({ x, y }) => x === point.x && y === point.y)?.cell ?? contentAt(picture, point),
  );
}

/** The lines that become line `at`, when `before` of them become `now`. The middle stays the middle. */
function sources(at: number, now: number, before: number): number[] {
  const kept = Math.floor(Math.min(now, before) / 2);
  if (at < kept) return [at];
  if (at >= now - kept) return [at + before - now];
  const inTheMiddle = Math.abs(at - (now - 1) / 2) < 1;
  if (before % 2 === 1) return inTheMiddle ? [(before - 1) / 2] : [];
  return now < before ? [before / 2 - 1, before / 2] : [];
}

/** Grows and shrinks in the middle, so that the corners and the symmetry stay. */
export function resize(picture: Picture, shape: Shape): Picture {
  const from = (at: number, side: keyof Shape): number[] => sources(at, shape[side], picture[side]);
  const repeats = (at: number, side: keyof Shape): boolean =>
    at > 0 && from(at, side)[0] === from(at - 1, side)[0];
  return drawn(picture, shape, (at) => {
    const cell = from(at.y, "height")
      .flatMap((y) => from(at.x, "width").map((x) => contentAt(picture, { x, y })))
      .find((it) => it !== "empty");
    // Where the middle line becomes two, its barriers are in both, but nobody gains a piece.
    const copy = repeats(at.x, "width") || repeats(at.y, "height");
    return copy && cell !== "barrier" ? "empty" : cell;
  });
}

export function samePicture(a: Picture, b: Picture): boolean {
  return a.width === b.width && a.turn === b.turn && a.cells.join() === b.cells.join();
}

/** A piece in each corner, and nothing else. */
export function cleared(picture: Picture): Picture {
  return paint(
    drawn({ ...picture, turn: "red" }, picture, () => "empty"),
    { x: 0, y: 0 },
    "red",
    true,
  );
}
