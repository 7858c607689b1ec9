// The editor's picture. Whether it can be played is for the service to say.

import { centreOf, extentOf, pointAt } from "../board/geometry";
import {
  contentAt,
  cornersOf,
  frameOf,
  holds,
  type Point,
  type Shape,
  sameShape,
  sideOf,
} from "../board/squares";
import type { BoardView, Cell } from "../generated/api";

export type Picture = Shape & Pick<BoardView, "cells" | "turn">;

/** The editor is for two players. */
export type Brush = Exclude<Cell, "green" | "yellow">;

const OPPOSITE: Record<Brush, Brush> = {
  red: "blue",
  blue: "red",
  barrier: "barrier",
  empty: "empty",
};

function drawn(picture: Picture, shape: Shape, cell: (at: Point) => Cell | undefined): Picture {
  const { width, height, tiling } = shape;
  const cells = frameOf(shape).map((at) => (holds(shape, at) ? (cell(at) ?? "empty") : "barrier"));
  return { turn: picture.turn, width, height, tiling, cells };
}

function indexOf(points: Point[], at: Point): number {
  return points.findIndex(({ x, y }) => x === at.x && y === at.y);
}

/** Mirrored, a piece's images have the colours that the corners of the usual start have. */
export function paint(picture: Picture, at: Point, brush: Brush, mirrored: boolean): Picture {
  const [near, extent] = [centreOf(picture, at), extentOf(picture)];
  const far = { x: extent.x - near.x, y: extent.y - near.y };
  const places = mirrored ? [near, { ...near, x: far.x }, { ...near, y: far.y }, far] : [near];
  const across = picture.tiling === "squares" ? OPPOSITE[brush] : brush;
  const cells = [brush, across, OPPOSITE[brush], OPPOSITE[across]];
  const points = places.map((place) => pointAt(picture, place));
  return drawn(picture, picture, (it) => cells[indexOf(points, it)] ?? contentAt(picture, it));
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

/** The corners and the symmetry stay. */
export function resize(picture: Picture, shape: Shape): Picture {
  return (shape.tiling === "squares" ? resizeInTheMiddle : resizeAtTheEdge)(picture, shape);
}

function resizeAtTheEdge(picture: Picture, shape: Shape): Picture {
  const [corners, growth] = [cornersOf(picture), sideOf(shape) - sideOf(picture)];
  return drawn(picture, shape, (at) => {
    const [corner, before] = [
      corners[indexOf(cornersOf(shape), at)],
      { x: at.x - growth, y: at.y - growth },
    ];
    if (corner) return contentAt(picture, corner);
    return holds(picture, before) && indexOf(corners, before) < 0
      ? contentAt(picture, before)
      : "empty";
  });
}

function resizeInTheMiddle(picture: Picture, shape: Shape): Picture {
  type Length = "width" | "height";
  const from = (at: number, side: Length): number[] => sources(at, shape[side], picture[side]);
  const repeats = (at: number, side: Length): boolean =>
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
  return sameShape(a, b) && a.turn === b.turn && a.cells.join() === b.cells.join();
}

/** A piece in each corner, and nothing else. */
export function cleared(picture: Picture): Picture {
  const sides = ["red", "blue"] as const;
  return drawn(
    { ...picture, turn: "red" },
    picture,
    (at) => sides[indexOf(cornersOf(picture), at) % 2],
  );
}
