// Turns one finger, pen or mouse into taps and drags.

import { extentOf, placeOf } from "./geometry";
import type { Grid } from "./grid";
import type { Point, Square } from "./squares";

/** A press on a piece becomes a drag after this many pixels. */
const DRAG_AFTER = 8;
/** A drag may stray this many cells off the board before the piece goes back. */
const OVERSHOOT = 0.5;

export interface PointerHandler {
  canDrag(square: Square): boolean;
  /** A press or the mouse is on this square, or on none. */
  point(square: Square | null): void;
  tap(square: Square): void;
  lift(square: Square): void;
  /** `at` is how far the piece was carried, in cells. `to` is null when the drag is called off. */
  drop(from: Square, to: Square | null, at: Point): void;
}

interface Press {
  down: PointerEvent;
  square: Square;
  /** Set once it is a drag. */
  carried: Point | null;
}

export class Pointer {
  private press: Press | null = null;
  private readonly listening = new AbortController();

  constructor(
    private readonly grid: Grid,
    private readonly handler: PointerHandler,
  ) {
    const board = grid.element;
    // Anywhere on the page, a second finger calls the gesture off.
    const { signal } = this.listening;
    window.addEventListener("pointerdown", () => this.cancel(), { capture: true, signal });
    window.addEventListener("blur", () => this.cancel(), { signal });
    window.addEventListener("resize", () => this.cancel(), { signal });
    board.addEventListener("pointerdown", (event) => this.down(event));
    board.addEventListener("pointermove", (event) => this.move(event));
    board.addEventListener("pointerup", (event) => this.up(event));
    board.addEventListener("pointercancel", () => this.cancel());
    board.addEventListener("pointerleave", () => handler.point(null));
    // The mouse events that follow a tap would keep the page busy just as its move arrives.
    board.addEventListener(
      "touchend",
      (event: Event) => event.cancelable && event.preventDefault(),
    );
    board.addEventListener("click", (event) => {
      // A screen reader clicks without a pointer.
      const square = grid.squareOf(event.target);
      if (event.detail === 0 && square) handler.tap(square);
    });
  }

  dispose(): void {
    this.listening.abort();
  }

  /** The square of the piece that is being dragged. */
  dragged(): Square | null {
    return this.press?.carried ? this.press.square : null;
  }

  cancel(): void {
    if (this.press) this.release(this.press, null);
  }

  private down(event: PointerEvent): void {
    const square = this.grid.squareUnder(event);
    if (!square || !event.isPrimary || event.button !== 0) return;
    this.grid.element.setPointerCapture(event.pointerId);
    this.press = { down: event, square, carried: null };
    this.handler.point(square);
  }

  private move(event: PointerEvent): void {
    const [press, under] = [this.press, this.grid.squareUnder(event)];
    if (!press) {
      if (event.pointerType !== "touch") this.handler.point(under);
    } else if (event.pointerId === press.down.pointerId) {
      const { clientX, clientY } = press.down;
      const far = Math.hypot(event.clientX - clientX, event.clientY - clientY) > DRAG_AFTER;
      if (press.carried || (far && this.handler.canDrag(press.square))) this.drag(press, event);
      else this.handler.point(under === press.square ? under : null);
    }
  }

  private drag(press: Press, event: PointerEvent): void {
    const { shape } = this.grid;
    const [{ x, y }, extent] = [this.grid.locate(event), extentOf(shape)];
    if (Math.max(-x, -y, x - extent.x, y - extent.y) > OVERSHOOT) {
      this.cancel();
      return;
    }
    if (!press.carried) this.handler.lift(press.square);
    const home = placeOf(shape, press.square);
    press.carried = { x: x - home.x, y: y - home.y };
    this.carry(press.square, press.carried);
    this.handler.point(this.grid.squareUnder(event));
  }

  private carry(square: Square, by: Point | null): void {
    const piece = this.grid.piece(square);
    if (!piece) return;
    piece.classList.toggle("dragged", by !== null);
    piece.style.transform = by ? `translate(${by.x * 100}%, ${by.y * 100}%) scale(1.3)` : "";
  }

  private up(event: PointerEvent): void {
    const [press, under] = [this.press, this.grid.squareUnder(event)];
    if (event.pointerId !== press?.down.pointerId) return;
    if (!press.carried && under === press.square) this.handler.tap(under);
    this.release(press, under);
  }

  private release({ square, carried }: Press, on: Square | null): void {
    this.press = null;
    this.handler.point(null);
    if (carried) {
      this.carry(square, null);
      this.handler.drop(square, on, carried);
    }
  }
}
