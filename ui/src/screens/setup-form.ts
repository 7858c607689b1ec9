import { hexagonOf, type Shape, sideOf } from "../board/squares";
import type { Setup } from "../generated/api";

/** What each group of fields in a board's form is given. */
export interface SetupForm {
  setup: Setup;
  change: (change: Partial<Setup>) => void;
}

/** A game that has not started yet. The seed places its random barriers. */
export interface Draft {
  setup: Setup;
  seed: number;
}

/** Whether there is one person here, who can choose. */
export function choosesColour({ opponent }: Setup): boolean {
  return opponent === "computer" || opponent === "engine";
}

/** A board from the editor has two players. */
export function forTwo(setup: Setup): Setup {
  return setup.opponent === "party" ? { ...setup, opponent: "friend" } : setup;
}

/** What each tiling keeps for itself. */
type BoardChoice = Pick<Setup, "barriers" | "density" | "layout"> & { shape: Shape };

export function boardOf(setup: Setup): BoardChoice {
  const { tiling, width, height, hexagons } = setup;
  const { barriers, density, layout } = tiling === "squares" ? setup : hexagons;
  const shape = tiling === "squares" ? { tiling, width, height } : hexagonOf(hexagons.side);
  return { shape, barriers, density, layout };
}

export function withBoard(setup: Setup, change: Partial<BoardChoice>): Setup {
  const { shape, ...rest } = { ...boardOf(setup), ...change };
  return setup.tiling === "squares"
    ? { ...setup, ...rest, width: shape.width, height: shape.height }
    : { ...setup, hexagons: { ...rest, side: sideOf(shape) } };
}
