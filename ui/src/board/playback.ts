// Shows the plies of an update one after another, with their motion, sound and vibration.

import type { BoardView, Colour, GameView, MoveView, PlyView, ResultView } from "../generated/api";
import { vibrate } from "../haptics";
import { humans, winners } from "../seats";
import { sounds } from "../sound";
import type { Motion } from "./motion";
import type { Square } from "./squares";

/** More moves than this at once, as from Finish, run on without waiting for each other. */
const LONG_RUN = 3;
const LONG_RUN_MS = 1800;
const LONGEST_GAP_MS = 130;

/** How the person at the board made the move that is about to be shown. */
export interface Gesture {
  from: Square;
  to: Square;
  dragged: boolean;
}

export interface Stage {
  draw(board: BoardView): void;
  /** The piece that led to this position has arrived. */
  land(board: BoardView): void;
  /** Nothing more of this game is left to show. */
  settle(game: GameView): void;
}

/** Who has just had to pass, was skipped, or is out. */
function setbacks({ passed, skipped, knockedOut }: GameView): Colour[] {
  return passed ? [passed] : [...skipped, ...knockedOut];
}

export class Playback {
  animated = true;
  private game: GameView | null = null;
  /** Ends the wait between two plies, and with it the run. */
  private interrupt: (() => void) | null = null;

  constructor(
    private readonly motion: Motion,
    private readonly stage: Stage,
  ) {}

  /** Jumps to the end of a run, so that what is seen is what a tap acts on. */
  catchUp(): void {
    this.interrupt?.();
  }

  async show(game: GameView, plies: PlyView[], gesture: Gesture | null): Promise<void> {
    const before = this.game;
    this.game = game;
    this.catchUp();
    this.motion.finish();

    const moves = plies.filter((ply) => !ply.pass).map((ply) => ply.board);
    if (moves.length > 0) await this.showMoves(moves, gesture);
    if (this.game !== game) return;

    this.stage.draw(game.board);
    this.stage.land(game.board);
    if (before?.id !== game.id) {
      // Not at launch, where it would hold up the first tap.
      if (this.animated && before) this.motion.deal(game.board);
    } else if (game.result) {
      this.showEnd(game, game.result);
    } else if (moves.length > 0) {
      if (setbacks(game).some((it) => !setbacks(before).includes(it))) sounds.pass();
    } else if (String(before.board.cells) !== String(game.board.cells)) {
      if (this.animated) this.motion.change(before.board, game.board);
      sounds.undo();
    }
    this.stage.settle(game);
  }

  private async showMoves(boards: BoardView[], gesture: Gesture | null): Promise<void> {
    const gap = Math.min(LONGEST_GAP_MS, LONG_RUN_MS / boards.length);
    for (const [index, board] of (this.animated ? boards : boards.slice(-1)).entries()) {
      this.stage.draw(board);
      const landing = board.lastMove ? this.showMove(board.lastMove, gesture) : 0;
      if (!this.animated) return;
      this.motion.cue({ delay: landing }, () => this.stage.land(board));
      const runsOn = boards.length > LONG_RUN && index < boards.length - 1;
      const shown = runsOn ? new Promise((done) => setTimeout(done, gap)) : this.motion.settled();
      if (await this.interrupted(shown, index < boards.length - 1)) return;
    }
  }

  /** Returns when the piece lands, in milliseconds. */
  private showMove(move: MoveView, gesture: Gesture | null): number {
    // A clone splits off the piece that the person chose.
    const own = gesture?.to === move.to ? gesture : null;
    const shown = { ...move, from: own?.from ?? move.from };
    const landing = this.animated ? this.motion.move(shown, own?.dragged ?? false) : 0;
    sounds.move(move, landing / 1000);
    // A phone on which two computers play would never keep still.
    if (this.game && humans(this.game).length > 0) vibrate(move, landing);
    return landing;
  }

  /** The last move needs no interrupting: the board already shows its position. */
  private interrupted(wait: Promise<unknown>, moreToCome: boolean): Promise<boolean> {
    return new Promise((resolve) => {
      this.interrupt = moreToCome ? () => resolve(true) : null;
      wait.then(() => resolve(false));
    });
  }

  private showEnd(game: GameView, result: ResultView): void {
    const best = winners(result);
    if (best.length === 0) {
      sounds.draw();
      return;
    }
    const people = humans(game);
    const lost = people.length > 0 && !people.some((colour) => best.includes(colour));
    (lost ? sounds.loss : sounds.win)();
    for (const winner of this.animated ? best : [])
      this.motion.celebrate(game.board, winner, !lost);
  }
}
