// Where cells are drawn. A place is measured from the board's top left, in heights of a cell.

import { cornersOf, type Point, pointOf, type Shape, type Square, sideOf } from "./squares";

/** Hexagons have flat tops, so each file is a column, half a cell lower than the one before. */
const TILES = {
  squares: { width: 1, pitch: 1, slope: 0 },
  hexagons: { width: 2 / Math.sqrt(3), pitch: Math.sqrt(3) / 2, slope: 0.5 },
};

export function extentOf({ tiling, width, height }: Shape): Point {
  return { x: (width - 1) * TILES[tiling].pitch + TILES[tiling].width, y: height };
}

export function centreOf(shape: Shape, { x, y }: Point): Point {
  const { width, pitch, slope } = TILES[shape.tiling];
  return { x: x * pitch + width / 2, y: y + 0.5 + slope * (x + 1 - sideOf(shape)) };
}

export function placeOf(shape: Shape, square: Square): Point {
  return centreOf(shape, pointOf(shape, square));
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function offset(shape: Shape, from: Square, to: Square): Point {
  const [start, end] = [placeOf(shape, from), placeOf(shape, to)];
  return { x: end.x - start.x, y: end.y - start.y };
}

/** The cell of a column that reaches this height, also off the board. */
export function inColumn(shape: Shape, x: number, height: number): Point {
  return { x, y: Math.round(height - centreOf(shape, { x, y: 0 }).y) };
}

/** The cell that covers a place, also off the board. */
export function pointAt(shape: Shape, place: Point): Point {
  const { width, pitch } = TILES[shape.tiling];
  const column = Math.floor((place.x - width / 2) / pitch);
  const [left, right] = [inColumn(shape, column, place.y), inColumn(shape, column + 1, place.y)];
  const away = (point: Point): number => distance(centreOf(shape, point), place);
  return away(left) < away(right) ? left : right;
}

/** The corners of a hexagonal cell, clockwise from the top left. */
export function verticesOf(centre: Point, size = 1): Point[] {
  const radius = (size * TILES.hexagons.width) / 2;
  return [-2, -1, 0, 1, 2, 3].map((sixth) => ({
    x: centre.x + radius * Math.cos((sixth * Math.PI) / 3),
    y: centre.y + radius * Math.sin((sixth * Math.PI) / 3),
  }));
}

/** The tightest outline round a board of hexagons: the outer edge of each corner's cell. */
export function outlineOf(shape: Shape): Point[] {
  return cornersOf(shape).flatMap((corner, index) => {
    const vertices = verticesOf(centreOf(shape, corner));
    return [...vertices, ...vertices].slice(index, index + 2);
  });
}

export function svgPoints(places: Point[]): string {
  return places.map(({ x, y }) => `${x},${y}`).join(" ");
}
