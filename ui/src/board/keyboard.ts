// The board as one tab stop: arrows move the cursor, and Enter or Space taps.

import { centreOf } from "./geometry";
import type { Grid } from "./grid";
import { type Point, pointOf, pointsOf, type Shape, type Square, squareAt } from "./squares";

export interface KeyboardHandler {
  point(square: Square | null): void;
  tap(square: Square): void;
  /** Whether anything was selected. */
  deselect(): boolean;
}

function destination(key: string, from: Point, shape: Shape): Point | undefined {
  const heightOf = (point: Point): number => centreOf(shape, point).y;
  const nearest = (x: number, height: number): Point => {
    const away = (point: Point): number => Math.abs(heightOf(point) - height);
    const column = pointsOf(shape).filter((point) => point.x === x);
    return column.sort((a, b) => away(a) - away(b))[0] ?? from;
  };
  // Between hexagons it zigzags along one level, so that Left undoes Right.
  const [{ x }, level] = [from, Math.floor(heightOf(from)) + 0.25];
  const byKey: Record<string, [number, number]> = {
    ArrowLeft: [x - 1, level],
    ArrowRight: [x + 1, level],
    ArrowUp: [x, heightOf(from) - 1],
    ArrowDown: [x, heightOf(from) + 1],
    Home: [0, level],
    End: [shape.width - 1, level],
    PageUp: [x, 0],
    PageDown: [x, shape.height],
  };
  const aim = byKey[key];
  return aim && nearest(...aim);
}

export function listenToKeys(grid: Grid, handler: KeyboardHandler): void {
  grid.element.addEventListener("focusin", ({ target }) => {
    grid.element.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    if (target instanceof HTMLElement) target.tabIndex = 0;
  });

  grid.element.addEventListener("keydown", (event) => {
    const square = grid.squareOf(event.target);
    if (!square || event.ctrlKey || event.metaKey || event.altKey) return;
    const point = destination(event.key, pointOf(grid.shape, square), grid.shape);
    if (point) {
      const next = squareAt(grid.shape, point) ?? square;
      grid.cell(next)?.focus();
      handler.point(next);
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) handler.tap(square);
    } else {
      // Or it would also close the sheet that holds the board.
      if (event.key === "Escape" && handler.deselect()) event.stopPropagation();
      if (event.key === "Tab") handler.point(null);
      return;
    }
    event.preventDefault();
  });
}
