// The playable board. It joins the grid, the input and the playback.

import { ignoreSecondTap } from "../double-tap";
import type { BoardView, Colour, GameView, PlyView } from "../generated/api";
import { you } from "../seats";
import { sounds } from "../sound";
import { t } from "../words";
import type { Advice } from "./advice";
import { Grid } from "./grid";
import { listenToKeys } from "./keyboard";
import { type Marks, marksFor } from "./marks";
import { Motion } from "./motion";
import { type Gesture, Playback } from "./playback";
import { Pointer } from "./pointer";
import {
  carryOver,
  isOwn,
  jumpers,
  moveFor,
  NOTHING,
  type Outcome,
  propose,
  type Selection,
  type Turn,
  tap,
} from "./selection";
import { cellAt, type Point, type Square } from "./squares";

/** What the selection waits for. */
export type Prompt = "target" | "jumper" | "confirmation" | null;

/** What to say when a move is half made, and its next tap is not obvious. */
export function nextTap(prompt: Prompt): string | null {
  if (prompt === "confirmation") return t("status-confirm");
  return prompt === "jumper" ? t("status-chooseJumper") : null;
}

export interface BoardListener {
  move(game: GameView, from: Square, to: Square): Promise<void>;
  prompt(prompt: Prompt): void;
  /** The position on the screen, which can lag behind the game's. */
  shown(board: BoardView): void;
  settled(game: GameView): void;
}

export interface BoardOptions {
  animated: boolean;
  confirm: boolean;
  /** Whether to show where the first tap of a game could go. */
  guide: boolean;
}

/** A move on its way to the service. */
interface Sent {
  gesture: Gesture;
  /** They stay until it is played, so that the board does not blink in between. */
  marks: Marks;
  /** Those that have come since. */
  taps: Square[];
}

export function sameState(a: GameView | null, b: GameView): boolean {
  return a?.id === b.id && a.request === b.request;
}

function playableSide(game: GameView): Colour | null {
  return game.targets.length > 0 ? game.board.turn : game.result ? null : you(game);
}

export class Board {
  private readonly grid: Grid;
  private readonly motion: Motion;
  private readonly playback: Playback;
  private readonly pointer: Pointer;
  private shown: BoardView;
  private selection = NOTHING;
  private pointed: Square | null = null;
  private sent: Sent | null = null;

  constructor(
    room: HTMLElement,
    private game: GameView,
    private options: BoardOptions,
    private readonly listener: BoardListener,
  ) {
    this.shown = game.board;
    this.grid = new Grid(room);
    this.motion = new Motion(this.grid);
    this.playback = new Playback(this.motion, {
      draw: (board) => {
        this.shown = board;
        this.draw();
      },
      land: (board) => listener.shown(board),
      settle: (settled) => listener.settled(settled),
    });
    const input = {
      canDrag: (square: Square) => isOwn(this.turn(), square),
      point: (square: Square | null) => this.point(square),
      tap: (square: Square) => this.tap(square),
      lift: (piece: Square) => this.select({ piece, square: null }),
      drop: (from: Square, to: Square | null, at: Point) => this.drop(from, to, at),
      deselect: () => {
        const { piece, square } = this.selection;
        this.select(NOTHING);
        return piece !== null || square !== null;
      },
    };
    this.pointer = new Pointer(this.grid, input);
    listenToKeys(this.grid, input);
    this.configure(options);
    this.playback.show(game, [], null);
  }

  configure(options: BoardOptions): void {
    this.playback.animated = options.animated;
    this.options = options;
  }

  advise(advice: Advice): void {
    this.grid.advise(advice);
  }

  dispose(): void {
    this.pointer.dispose();
  }

  update(game: GameView, plies: PlyView[]): void {
    if (sameState(this.game, game)) return;
    const { sent } = this;
    const movedOn = game.id === this.game.id && plies.length > 0;
    if (game.id !== this.game.id) ignoreSecondTap();
    this.game = game;
    this.sent = null;

    const dragged = this.pointer.dragged();
    if (!movedOn || (dragged && !isOwn(this.turn(), dragged))) this.pointer.cancel();
    this.selection = movedOn ? carryOver(this.turn(), this.selection) : NOTHING;
    this.playback.show(game, plies, sent?.gesture ?? null);
    for (const square of sent?.taps ?? []) this.tap(square);
  }

  private turn(): Turn {
    const [{ game }, { confirm, guide }] = [this, this.options];
    const { board, targets } = game;
    return { board, targets, side: playableSide(game), confirm, guide: guide && !game.canUndo };
  }

  private point(square: Square | null): void {
    if (square === this.pointed) return;
    this.pointed = square;
    this.draw();
  }

  private tap(square: Square): void {
    if (this.sent) {
      this.sent.taps.push(square);
      return;
    }
    this.playback.catchUp();
    this.apply(tap(this.turn(), this.selection, square), false);
  }

  private drop(from: Square, to: Square | null, at: Point): void {
    const [turn, aimed] = [this.turn(), { piece: from, square: to }];
    const early = turn.targets.length === 0 && to !== null && cellAt(turn.board, to) === "empty";
    if (!this.sent && (early || moveFor(turn, aimed))) {
      this.apply(propose(turn, aimed), true);
    } else if (to !== from) {
      // A piece put back where it was stays selected: that was a shaky tap.
      this.select(NOTHING);
    }
    if (this.playback.animated && !this.sent) this.motion.settle(from, at);
  }

  private apply({ selection, move }: Outcome, dragged: boolean): void {
    if (move) {
      const { from, to } = move;
      ignoreSecondTap();
      const aimed = dragged ? { piece: from, square: to } : this.selection;
      const marks = marksFor(this.turn(), aimed, this.pointed);
      // The targets go at once, which leaves less to do in the move's first frame.
      for (const square of marks.roles.keys()) {
        if (square !== from && square !== to) marks.roles.delete(square);
      }
      this.sent = { gesture: { from, to, dragged }, marks, taps: [] };
      this.listener.move(this.game, from, to).catch((error: unknown) => {
        this.sent = null;
        this.draw();
        throw error;
      });
    }
    this.select(selection);
  }

  private select(selection: Selection): void {
    if (selection.piece || selection.square) sounds.select();
    this.selection = selection;
    this.draw();
  }

  draw(): void {
    const [turn, { selection, sent }] = [this.turn(), this];
    this.grid.draw(this.shown, sent?.marks ?? marksFor(turn, selection, this.pointed));

    if (moveFor(turn, selection)) this.listener.prompt("confirmation");
    else if (jumpers(turn, selection).length > 0) this.listener.prompt("jumper");
    else this.listener.prompt(selection.piece && turn.targets.length > 0 ? "target" : null);
  }
}
