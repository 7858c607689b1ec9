import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { distance, pointAt } from "../board/geometry";
import { Grid } from "../board/grid";
import { listenToKeys } from "../board/keyboard";
import { NO_MARKS } from "../board/marks";
import { holds, type Point, pointOf, type Shape } from "../board/squares";
import { currentLanguage } from "../words";
import type { Picture } from "./drawing";

/** In cells. It is short enough to miss none that a stroke runs through. */
const STROKE_STEP = 0.7;

interface Props {
  picture: Picture;
  /** `first` is false for the further squares of one stroke. */
  onStroke: (at: Point, first: boolean) => void;
}

/** A board to paint on, by tapping, dragging or keys. */
export function Canvas({ picture, onStroke }: Props): JSX.Element {
  const room = useRef<HTMLDivElement>(null);
  const grid = useRef<Grid>();
  const stroke = useRef(onStroke);
  stroke.current = onStroke;
  useLayoutEffect(() => {
    if (!room.current) return;
    grid.current ??= paintable(new Grid(room.current), (at, first) => stroke.current(at, first));
    grid.current.draw({ ...picture, counts: { red: 0, blue: 0 }, lastMove: null }, NO_MARKS);
  }, [picture, currentLanguage()]);
  return <div class="board-room" ref={room} />;
}

/** The cells on the straight way from one place to another, each of them perhaps twice. */
function cellsBetween(shape: Shape, from: Point, to: Point): Point[] {
  const length = Math.ceil(distance(from, to) / STROKE_STEP);
  const along = (axis: keyof Point, step: number): number =>
    from[axis] + ((to[axis] - from[axis]) * (step + 1)) / length;
  const at = (step: number): Point => pointAt(shape, { x: along("x", step), y: along("y", step) });
  return Array.from({ length }, (_, step) => at(step)).filter((point) => holds(shape, point));
}

function paintable(grid: Grid, onStroke: Props["onStroke"]): Grid {
  /** Where the stroke has got to, which may be off the board. */
  let latest: Point | null = null;
  const tap = (square: string | null): unknown =>
    square && onStroke(pointOf(grid.shape, square), true);
  const { element } = grid;
  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary || !grid.squareUnder(event)) return;
    element.setPointerCapture(event.pointerId);
    latest = grid.locate(event);
    onStroke(pointAt(grid.shape, latest), true);
  });
  element.addEventListener("pointermove", (event) => {
    if (!latest || !event.isPrimary) return;
    // A fast finger crosses several squares between two events.
    const now = grid.locate(event);
    for (const at of cellsBetween(grid.shape, latest, now)) onStroke(at, false);
    latest = now;
  });
  element.addEventListener("lostpointercapture", () => {
    latest = null;
  });
  // A screen reader clicks without a pointer.
  element.addEventListener(
    "click",
    (event) => event.detail === 0 && tap(grid.squareOf(event.target)),
  );
  listenToKeys(grid, { tap, point: () => undefined, deselect: () => false });
  return grid;
}
