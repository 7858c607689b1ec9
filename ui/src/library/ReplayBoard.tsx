import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Advice } from "../board/advice";
import { Grid } from "../board/grid";
import { NO_MARKS } from "../board/marks";
import { Motion } from "../board/motion";
import { text } from "../text";
import { Spoken } from "../widgets/Spoken";
import type { ShownPosition } from "./useReplay";

interface Props {
  shown: ShownPosition | null;
  animated: boolean;
  advice?: Advice;
}

/** A board to look at, not to play on. */
export function ReplayBoard({ shown, animated, advice = {} }: Props): JSX.Element {
  const room = useRef<HTMLDivElement>(null);
  const stage = useRef<{ grid: Grid; motion: Motion; plies: number }>();
  useLayoutEffect(() => {
    if (!shown || !room.current) return;
    const grid = stage.current?.grid ?? new Grid(room.current);
    const { motion, plies } = stage.current ?? { motion: new Motion(grid), plies: shown.plies };
    const { board } = shown;
    motion.finish();
    grid.draw(board, NO_MARKS);
    // After a pass the last move is an earlier one, which was shown already.
    const move = board.lastMove?.side === board.turn ? null : board.lastMove;
    if (animated && move && shown.plies === plies + 1) motion.move(move, false);
    stage.current = { grid, motion, plies: shown.plies };
  }, [shown]);
  useLayoutEffect(() => stage.current?.grid.advise(advice), [shown, JSON.stringify(advice)]);

  const pass = shown?.board.lastMove?.side === shown?.board.turn;
  return (
    <>
      <div class="board-room" ref={room} />
      <Spoken news={shown?.plies ? text.spoken.plies([{ board: shown.board, pass }]) : ""} />
    </>
  );
}
