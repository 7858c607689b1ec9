// The board as one tab stop: arrows move the cursor, and Enter or Space taps.

import type { Grid } from "./grid";
import { type Point, pointOf, type Shape, type Square, squareAt } from "./squares";

export interface KeyboardHandler {
  point(square: Square | null): void;
  tap(square: Square): void;
  /** Whether anything was selected. */
  deselect(): boolean;
}

function destination(key: string, { x, y }: Point, shape: Shape): Point | undefined {
  const byKey: Record<string, Point> = {
    ArrowLeft: { x: x - 1, y },
    ArrowRight: { x: x + 1, y },
    ArrowUp: { x, y: y - 1 },
    ArrowDown: { x, y: y + 1 },
    Home: { x: 0, y },
    End: { x: shape.width - 1, y },
    PageUp: { x, y: 0 },
    PageDown: { x, y: shape.height - 1 },
  };
  return byKey[key];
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
