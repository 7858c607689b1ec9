// A board and its moves in words.

import type { BoardView, PlyView } from "../generated/api";
import { t } from "../words";
import { type Shape, sideOf } from "./squares";

/** Of a longer run, such as Finish plays, only the end is spoken. */
const MAX_SPOKEN_PLIES = 4;

export function sizeText(shape: Shape): string {
  if (shape.tiling === "hexagons") return t("size-hexagon", { side: sideOf(shape) });
  return `${shape.width}×${shape.height}`;
}

function spokenPly({ pass, board }: PlyView): string {
  if (pass || !board.lastMove) {
    return t("spoken-pass", { name: t(board.turn === "red" ? "sides-blue" : "sides-red") });
  }
  const { side, jump, from, to, captures } = board.lastMove;
  const [name, count, squares] = [t(`sides-${side}`), captures.length, captures.join(", ")];
  if (count === 0) return t(jump ? "spoken-jump" : "spoken-clone", { name, from, to });
  return t(jump ? "spoken-jumpAndTake" : "spoken-cloneAndTake", { name, from, to, count, squares });
}

export function spokenPlies(plies: PlyView[]): string {
  return plies.slice(-MAX_SPOKEN_PLIES).map(spokenPly).join(" ");
}

export function spokenCounts({ counts }: BoardView): string {
  const { red, blue, green, yellow } = counts;
  if (green === undefined) return t("spoken-counts", { red, blue });
  if (yellow === undefined) return t("party-threeCounts", { red, blue, green });
  return t("party-fourCounts", { red, blue, green, yellow });
}
