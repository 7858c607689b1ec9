// The board's animations. The elements already show the new position when one starts, and each
// only leads up to it. So any of them can be cut short at any time, and nothing is lost.
// They change only transforms and opacity, so the compositor runs them however busy the page is.

import type { BoardView, Cell, Colour, MoveView } from "../generated/api";
import { distance, extentOf, offset, placeOf } from "./geometry";
import { create, type Grid } from "./grid";
import { cellAt, type Point, type Square } from "./squares";

const CLONE_MS = 340;
const JUMP_MS = 400;
/** The share of a clone or a jump that is travel. The rest is the wobble on landing. */
const TRAVEL = 0.66;
const CAPTURE_MS = 300;
/** How long the ripple takes to cross one cell. */
const RIPPLE_MS = 110;
/** A capture's parts are set up a few at a time, while the piece travels. */
const SET_UP_EVERY_MS = 40;
const SET_UP_AT_ONCE = 2;
const CHANGE_MS = 200;
const SPLASH_DROPS = 36;

/** With a `startTime`, it keeps time with animations that have begun already. */
type Timing = KeyframeAnimationOptions & { startTime?: Animation["startTime"] };

const HERE: Point = { x: 0, y: 0 };

/** A piece moved by `at` cells, and stretched along `angle` while it keeps its volume. */
function pose(at: Point, size = 1, stretch = 1, angle = 0): string {
  const squash = `rotate(${angle}rad) scale(${size * stretch}, ${size / stretch}) rotate(${-angle}rad)`;
  return `translate(${at.x * 100}%, ${at.y * 100}%) ${squash}`;
}

function times({ x, y }: Point, factor: number): Point {
  return { x: x * factor, y: y * factor };
}

function heading({ x, y }: Point): number {
  return Math.atan2(y, x);
}

function play(element: Element, frames: Keyframe[] | null, timing: Timing): Animation {
  const animation = element.animate(frames, timing);
  if (timing.startTime) animation.startTime = timing.startTime;
  return animation;
}

export class Motion {
  private readonly running = new Map<Animation, () => void>();

  constructor(private readonly grid: Grid) {}

  finish(): void {
    for (const [animation, tidy] of this.running) {
      animation.finish();
      tidy();
    }
  }

  async settled(): Promise<void> {
    while (this.running.size > 0) {
      await Promise.allSettled([...this.running.keys()].map((animation) => animation.finished));
    }
  }

  /** Does a job after a delay on the animations' clock, or at once if they are cut short. */
  cue(timing: Timing, job: (startTime: Animation["startTime"]) => void): void {
    const cue = play(this.grid.element, null, timing);
    this.track(cue, () => job(cue.startTime));
  }

  /** A dragged piece is already there. Returns when it lands, in milliseconds. */
  move(move: MoveView, dragged: boolean): number {
    const back = offset(this.grid.shape, move.to, move.from);
    if (dragged) this.settle(move.jump ? move.to : move.from, HERE);
    else if (move.jump) this.jump(move, back);
    else this.split(move, back);

    const landing = dragged ? 0 : (move.jump ? JUMP_MS : CLONE_MS) * TRAVEL;
    if (move.captures.length > 0) this.ripple(move, landing);
    return landing;
  }

  /** Lets go of a piece that was carried by `at` cells. */
  settle(square: Square, at: Point): void {
    const frames = [{ transform: pose(at, 1.3) }, { transform: pose(HERE) }];
    this.animate(this.grid.piece(square), frames, { duration: CHANGE_MS, easing: "ease-out" });
  }

  /** Fades from one position into another, as after an undo. */
  change(before: BoardView, after: BoardView): void {
    for (const square of this.grid.squares()) {
      const was = cellAt(before, square);
      if (was === cellAt(after, square)) continue;
      this.flash(square, "piece", was, [{ opacity: 1 }, { opacity: 0, transform: "scale(0.3)" }], {
        duration: CHANGE_MS,
      });
      this.appear(square, 0);
    }
  }

  /** Sets out a new game, from the middle outwards. */
  deal(board: BoardView): void {
    for (const square of this.grid.squares()) {
      if (cellAt(board, square) !== "empty") this.appear(square, 45 * this.fromMiddle(square));
    }
  }

  /** A wave runs through the winner's pieces, with a splash unless the player lost. */
  celebrate(board: BoardView, winner: Colour, splash: boolean): void {
    const hop = [pose(HERE), pose({ x: 0, y: -0.28 }, 1.15), pose(HERE, 1, 1.12), pose(HERE)];
    const frames = hop.map((transform) => ({ transform, easing: "ease-in-out" }));
    const pieces = this.grid.squares().filter((square) => cellAt(board, square) === winner);
    for (const square of pieces) {
      const delay = 90 * this.fromMiddle(square);
      this.animate(this.grid.piece(square), frames, { duration: 560, delay });
    }
    for (let drop = 0; splash && drop < SPLASH_DROPS; drop++) {
      const source = pieces[Math.floor(Math.random() * pieces.length)];
      if (source) this.toss(source, drop % 3 === 0 ? "piece flying" : "spark", winner);
    }
  }

  private toss(source: Square, className: string, side: Colour): void {
    const [drift, lift] = [(Math.random() - 0.5) * 5, 7 + Math.random() * 7];
    const size = 0.25 + Math.random() * 0.35;
    const frames = Array.from({ length: 13 }, (_, step) => {
      const t = step / 12;
      const at = { x: drift * t, y: lift * t * (1.15 * t - 1) };
      return { transform: pose(at, size * Math.min(1, step)), opacity: Math.min(1, 4 * (1 - t)) };
    });
    const delay = 120 * this.fromMiddle(source) + Math.random() * 200;
    this.flash(source, className, side, frames, { duration: 1200, delay });
  }

  private split({ side, from, to }: MoveView, back: Point): void {
    const angle = heading(times(back, -1));
    const options = { duration: CLONE_MS };
    const child = [
      { transform: pose(back, 0.7, 1, angle), easing: "ease-in" },
      { transform: pose(times(back, 0.5), 0.74, 1.2, angle), offset: 0.36, easing: "ease-out" },
      {
        transform: pose(times(back, -0.05), 1, 0.88, angle),
        offset: TRAVEL,
        easing: "ease-in-out",
      },
      { transform: pose(HERE, 1, 1, angle) },
    ];
    const parent = [
      { transform: pose(HERE, 1, 1, angle), easing: "ease-in-out" },
      { transform: pose(times(back, -0.1), 0.95, 1.15, angle), offset: 0.4, easing: "ease-in-out" },
      { transform: pose(times(back, 0.04), 1, 0.9, angle), offset: 0.72, easing: "ease-in-out" },
      { transform: pose(HERE, 1, 1, angle) },
    ];
    // The neck of liquid between the two stretches, thins and snaps.
    const length = Math.hypot(back.x, back.y);
    const neck = (reach: number, girth: number): string =>
      `rotate(${angle}rad) scale(${reach * length}, ${girth})`;
    const thinning = [
      { transform: neck(0, 1), easing: "ease-in" },
      { transform: neck(0.5, 1), offset: 0.36, easing: "ease-out" },
      { transform: neck(1, 0.6), offset: TRAVEL },
      { transform: neck(1, 0), offset: 0.85 },
      { transform: neck(1, 0) },
    ];
    this.animate(this.grid.piece(to), child, options);
    this.animate(this.grid.piece(from), parent, options);
    this.flash(from, "neck", side, thinning, options);
  }

  private jump({ side, to }: MoveView, back: Point): void {
    const arc: Keyframe[] = Array.from({ length: 9 }, (_, step) => {
      const t = step / 8;
      const height = 4 * t * (1 - t);
      const at = { x: back.x * (1 - t), y: back.y * (1 - t) - 0.7 * height };
      return { transform: pose(at, 1 + 0.4 * height), offset: t * TRAVEL };
    });
    const landing = [
      { transform: pose({ x: 0, y: 0.05 }, 1, 1.18), offset: 0.8, easing: "ease-out" },
      { transform: pose(HERE) },
    ];
    const shadow = [{ transform: pose(back) }, { transform: pose(HERE) }];
    this.flash(to, "shadow", side, shadow, { duration: JUMP_MS * TRAVEL });
    this.animate(this.grid.piece(to), [...arc, ...landing], { duration: JUMP_MS }, true);
  }

  /** Seventeen animations would hold up the move's first frame, which shows none of them. */
  private ripple(move: MoveView, landing: number): void {
    const waiting = [...move.captures];
    for (const [index, was] of move.captured.entries()) {
      this.grid.piece(waiting[index] ?? "")?.setAttribute("data-was", was);
    }
    const setUpSome = (now: number, startTime: Animation["startTime"]): void => {
      const next = now + SET_UP_EVERY_MS;
      const count = next >= landing ? waiting.length : now > 0 ? SET_UP_AT_ONCE : 0;
      for (const square of waiting.splice(0, count)) this.capture(move, square, landing, startTime);
      if (waiting.length === 0) this.ring(move, { delay: landing, startTime });
      else this.cue({ delay: next, startTime }, (began) => setUpSome(next, began));
    };
    setUpSome(0, null);
  }

  private ring({ side, to }: MoveView, timing: Timing): void {
    const frames = [
      { transform: "scale(0.2)", opacity: 0 },
      { opacity: 0.9, offset: 0.1 },
      { transform: "scale(1)", opacity: 0 },
    ];
    this.flash(to, "ripple", side, frames, { ...timing, duration: 460, easing: "ease-out" });
  }

  private capture(
    { to, captures, captured }: MoveView,
    square: Square,
    landing: number,
    startTime: Animation["startTime"],
  ): void {
    const away = offset(this.grid.shape, to, square);
    const [push, angle] = [times(away, 0.12), heading(away)];
    const delay = landing + RIPPLE_MS * (Math.hypot(away.x, away.y) - 0.8);
    const timing = { duration: CAPTURE_MS, delay, startTime };
    const old = [
      { transform: pose(HERE, 1, 1, angle), opacity: 1 },
      { transform: pose(push, 0.95, 0.8, angle), opacity: 1, offset: 0.3 },
      { transform: pose(push, 0.6, 1, angle), opacity: 0, offset: 0.6 },
      { transform: pose(push, 0.6, 1, angle), opacity: 0 },
    ];
    const converted = [
      { transform: pose(times(away, -0.3), 0, 1, angle) },
      { transform: pose(push, 1.12, 1.08, angle), offset: 0.55, easing: "ease-in-out" },
      { transform: pose(HERE, 1, 1, angle) },
    ];
    const piece = this.grid.piece(square);
    piece?.removeAttribute("data-was");
    this.flash(square, "piece old", captured[captures.indexOf(square)] ?? "empty", old, timing);
    this.animate(piece, converted, timing);
  }

  private appear(square: Square, delay: number): void {
    const frames = [0, 1.12, 1].map((size) => ({
      transform: `scale(${size})`,
      easing: "ease-out",
    }));
    this.animate(this.grid.piece(square), frames, { duration: CHANGE_MS * 1.4, delay });
  }

  private fromMiddle(square: Square): number {
    const { shape } = this.grid;
    return distance(placeOf(shape, square), times(extentOf(shape), 0.5));
  }

  /** Animates an element that exists only for the animation. */
  private flash(
    square: Square,
    className: string,
    content: Cell,
    frames: Keyframe[],
    options: Timing,
  ): void {
    const cell = this.grid.cell(square);
    if (!cell) return;
    const element = create(className, cell);
    element.dataset.cell = content;
    this.track(play(element, frames, { ...options, fill: "both" }), () => element.remove());
  }

  private animate(
    element: HTMLElement | undefined,
    frames: Keyframe[],
    options: Timing,
    flying = false,
  ): void {
    if (!element) return;
    element.classList.toggle("flying", flying);
    const animation = play(element, frames, { ...options, fill: "backwards" });
    this.track(animation, () => element.classList.remove("flying"));
  }

  private track(animation: Animation, tidy: () => void): void {
    const end = (): void => {
      if (this.running.delete(animation)) tidy();
    };
    this.running.set(animation, end);
    animation.finished.then(end, end);
  }
}
