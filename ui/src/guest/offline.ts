// What the host would show of a broken link, if the page could hear it.

import type { ClockView, State } from "../generated/api";

/** `age` is that of the state, and `pauseLeft` came with it. Without a clock, a move can be made. */
export function offline(state: State, away: boolean, age: number, pauseLeft: number | null): State {
  const { game, nearby } = state;
  return {
    ...state,
    nearby: nearby && { ...nearby, incoming: null, outgoing: null },
    game: {
      ...game,
      canResign: false,
      clock: game.clock && stopped(game.clock, age, pauseLeft),
      remote: game.remote && {
        ...game.remote,
        whereabouts: away ? "away" : "unreachable",
        theirOffer: null,
        canClaim: false,
        canOfferDraw: false,
        canAskTakeback: false,
      },
    },
  };
}

/** It runs on if the player's pause is used up. */
function stopped(clock: ClockView, age: number, pauseLeft: number | null): ClockView {
  const { running, left } = clock;
  if (!running) return clock;
  const now = { ...left, [running]: Math.max(0, left[running] - age) };
  return { left: now, running: pauseLeft ? null : running, pauseLeft };
}
