// How the computer takes the game.

import { useEffect, useState } from "preact/hooks";
import type { BoardView, Colour, GameView, Side } from "../generated/api";
import { other, SIDES } from "../seats";
import type { Mood } from "./expressions";

const REACTION_MS = 2000;
const BIG_CAPTURE = { squares: 4, hexagons: 3 };

export function computerSide(game: GameView): Side | undefined {
  return SIDES.find((side) => game.seats[side].type === "computer");
}

/** Who made the last move, if it took many pieces. */
export function bigCapturer({ lastMove, tiling }: BoardView): Colour | null {
  return lastMove && lastMove.captures.length >= BIG_CAPTURE[tiling] ? lastMove.side : null;
}

export function moodAtEnd(winner: Side | null, side: Colour): Mood {
  return winner ? (winner === side ? "happy" : "surprised") : "calm";
}

/** A lead counts only if it is more than the swing of an ordinary move. */
function moodByLead({ counts }: BoardView, side: Side): Mood {
  const [own, theirs] = [counts[side], counts[other(side)]];
  if (Math.abs(own - theirs) < Math.max(6, (own + theirs) / 3)) return "calm";
  return own > theirs ? "happy" : "worried";
}

/** `shown` is the position on the screen, so that the face keeps time with the pieces. */
export function useMood(game: GameView, shown = game.board, side = computerSide(game)): Mood {
  const position = shown.cells.join();
  const [digested, setDigested] = useState(position);
  useEffect(() => {
    const timer = setTimeout(() => setDigested(position), REACTION_MS);
    return () => {
      clearTimeout(timer);
      setDigested("");
    };
  }, [position]);

  if (!side) return "calm";
  if (game.result) return moodAtEnd(game.result.winner, side);
  const capturer = position === digested ? null : bigCapturer(shown);
  if (capturer) return capturer === side ? "happy" : "surprised";
  return shown.turn === side && !game.paused ? "thinking" : moodByLead(shown, side);
}
