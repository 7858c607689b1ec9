// Stepping through a stored game.

import { useLayoutEffect, useState } from "preact/hooks";
import type { ReplayView } from "../generated/api";
import { type Position, positionAfter, replay } from "../service";
import { useAnswer } from "../widgets/useAnswer";
import { type Attempt, useAttempt } from "../widgets/useAttempt";

export type ShownPosition = Position & { plies: number };

interface Replaying {
  view: ReplayView | null;
  /** The plies that have been played, and all that there are. */
  at: number;
  last: number;
  go: (plies: number) => void;
  step: (by: number) => void;
  error: string;
  attempt: Attempt;
}

const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};

/** It starts at the end. Unless it is `covered`, the arrow keys move through it. */
export function useReplay(game: string, covered: boolean): Replaying {
  const [plies, go] = useState<number | null>(null);
  const { error, attempt } = useAttempt();
  const view = useAnswer(() => replay(game), [game], attempt);
  const last = view?.plies.length ?? 0;
  const step = (by: number): void => go((now) => Math.min(Math.max((now ?? last) + by, 0), last));

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const by = STEPS[event.key];
      if (covered || !by) return;
      event.preventDefault();
      step(by);
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [covered, last]);
  return { view, at: plies ?? last, last, go, step, error, attempt };
}

export function usePosition(
  view: ReplayView | null,
  plies: number,
  attempt: Attempt,
): ShownPosition | null {
  const ask = async () => view && { ...(await positionAfter(view.summary.id, plies)), plies };
  return useAnswer(ask, [view, plies], attempt);
}
