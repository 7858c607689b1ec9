import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Grid } from "../board/grid";
import { NO_MARKS } from "../board/marks";
import { Motion } from "../board/motion";
import type { ReplayView } from "../generated/api";
import type { OpenSheet } from "../screens/App";
import { SIDES } from "../seats";
import { library, type Position, positionAfter, replay } from "../service";
import { text } from "../text";
import { Button, IconButton } from "../widgets/buttons";
import { Slider } from "../widgets/fields";
import { Drop } from "../widgets/MiniBoard";
import { MoveList, Notes } from "./MoveList";
import { opponent, standing } from "./summary";
import { useAttempt } from "./useAttempt";

const words = text.library.replay;

interface Props {
  game: string;
  animated: boolean;
  /** Whether another sheet lies over it. */
  covered: boolean;
  openSheet: OpenSheet;
  onPlay: () => void;
}

export function Replay({ game, animated, covered, openSheet, onPlay }: Props): JSX.Element {
  const [view, setView] = useState<ReplayView | null>(null);
  const [plies, setPlies] = useState<number | null>(null);
  const [shown, setShown] = useState<(Position & { plies: number }) | null>(null);
  const [fault, attempt] = useAttempt();
  const last = view?.plies.length ?? 0;
  const at = plies ?? last;
  const step = (by: number): void =>
    setPlies((now) => Math.min(Math.max((now ?? last) + by, 0), last));

  useLayoutEffect(() => attempt(replay(game).then(setView)), [game]);
  useLayoutEffect(() => {
    let current = true;
    if (view)
      attempt(positionAfter(game, at).then((now) => current && setShown({ ...now, plies: at })));
    return () => {
      current = false;
    };
  }, [view, at]);
  useStepKeys(covered ? null : step);

  const continues = view?.summary.canContinue && at === last;
  const play = (): void =>
    attempt(
      library(continues ? { type: "continue", game } : { type: "playOn", game, plies: at }).then(
        onPlay,
      ),
    );
  return (
    <div class="replay workbench">
      <div class="caption">
        <span class="about">
          <b>{view && opponent(view.summary)}</b>
          <small>{view && standing(view.summary)}</small>
        </span>
        {SIDES.map((side) => (
          <b
            key={side}
            class="tally"
            role="img"
            aria-label={`${text.sides[side]}: ${shown?.board.counts[side]}`}
          >
            <Drop side={side} />
            {shown?.board.counts[side]}
          </b>
        ))}
      </div>
      <ReplayBoard shown={shown} animated={animated} />
      <div class="panel">
        {view && <MoveList view={view} at={at} onChoose={setPlies} />}
        {view && <Notes view={view} at={at} />}
        <div class="scrubber">
          <IconButton icon="back" label={words.back} disabled={at === 0} onPress={() => step(-1)} />
          <Slider
            label={words.scrubber}
            value={at}
            valueText={words.at(at, last)}
            min={0}
            max={last || 1}
            onChange={(to) => step(to - at)}
          />
          <IconButton
            icon="forward"
            label={words.forward}
            disabled={at === last}
            onPress={() => step(1)}
          />
        </div>
        <p class="trouble" role="alert">
          {fault}
        </p>
      </div>
      <div class="offers">
        <Button
          label={text.library.export.title}
          disabled={!shown}
          onPress={(by) => shown && openSheet("export", by, { game, fen: shown.fen })}
        />
        <Button
          label={continues ? text.library.games.continue : words.playOn}
          primary
          disabled={!shown || shown.over !== null}
          onPress={play}
        />
      </div>
    </div>
  );
}

function ReplayBoard(props: {
  shown: (Position & { plies: number }) | null;
  animated: boolean;
}): JSX.Element {
  const { shown, animated } = props;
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
  return <div class="board-room" ref={room} />;
}

function useStepKeys(step: ((by: number) => void) | null): void {
  useLayoutEffect(() => {
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      Home: -Infinity,
      End: Infinity,
    };
    const onKey = (event: KeyboardEvent): void => {
      const by = steps[event.key];
      if (!step || !by) return;
      event.preventDefault();
      step(by);
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [step]);
}
