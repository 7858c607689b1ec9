// When a character speaks. It is seldom, so that it is still welcome in the hundredth game.

import type { GameView, Side } from "../generated/api";
import { bigCapturer } from "./mood";

/** `impressed` follows the player's big capture, and `pleased` the character's own. */
export type Occasion = "greeting" | "impressed" | "pleased" | "won" | "lost" | "drawn";

const QUIET_PLIES = 12;

/** What a character remembers of one game. */
export class Remarks {
  private readonly said = new Set<Occasion>();
  private quietUntil = 0;
  private plies: number;
  private isDone: boolean;

  /** An end or a move from before it was looking gets no remark. */
  constructor(
    game: GameView,
    private readonly side: Side,
  ) {
    this.plies = pliesOf(game);
    this.isDone = !!game.result;
  }

  /** To be shown each state in turn. */
  on(game: GameView): Occasion | null {
    const [plies, before] = [pliesOf(game), this.plies];
    this.plies = plies;
    const occasion = this.occasion(game, before);
    if (!occasion || this.said.has(occasion)) return null;
    this.said.add(occasion);
    this.quietUntil = plies + QUIET_PLIES;
    this.isDone = !!game.result;
    return occasion;
  }

  private occasion(game: GameView, pliesBefore: number): Occasion | null {
    const { result, clock, board } = game;
    if (this.isDone) return null;
    if (result) return result.winner ? (result.winner === this.side ? "won" : "lost") : "drawn";
    // Reading would cost the player time.
    if (clock || this.plies < this.quietUntil) return null;
    if (this.plies <= 1) return "greeting";
    const capturer = this.plies > pliesBefore ? bigCapturer(board) : null;
    return capturer && (capturer === this.side ? "pleased" : "impressed");
  }
}

function pliesOf({ moves }: GameView): number {
  return moves.skipped + (moves.text ? moves.text.split(" ").length : 0);
}
