import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Grid } from "../board/grid";
import { listenToKeys } from "../board/keyboard";
import { NO_MARKS } from "../board/marks";
import { type Point, pointOf } from "../board/squares";
import type { Picture } from "./drawing";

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
  }, [picture]);
  return <div class="board-room" ref={room} />;
}

function paintable(grid: Grid, onStroke: Props["onStroke"]): Grid {
  let latest: string | null = null;
  const touch = (event: PointerEvent, first: boolean): void => {
    const square = grid.squareUnder(event);
    if (!square || !event.isPrimary || (!first && square === latest)) return;
    latest = square;
    onStroke(pointOf(grid.shape, square), first);
  };
  const tap = (square: string | null): unknown =>
    square && onStroke(pointOf(grid.shape, square), true);
  const { element } = grid;
  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    touch(event, true);
  });
  element.addEventListener("pointermove", (event) => latest && touch(event, false));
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
