import type { JSX } from "preact";
import type { BoardView } from "../generated/api";
import { coloursIn, isParty, SIDES } from "../seats";
import { t } from "../words";
import { Drop } from "./MiniBoard";

/** Each side's pieces, for a caption. */
export function PieceCounts({ board }: { board: BoardView | undefined }): JSX.Element {
  const tallies = (board ? coloursIn(board.counts) : SIDES).map((side) => (
    <b
      key={side}
      class="tally"
      role="img"
      aria-label={`${t(`sides-${side}`)}: ${board?.counts[side]}`}
    >
      <Drop side={side} />
      {board?.counts[side]}
    </b>
  ));
  if (board && isParty({ board })) return <span class="party-counts">{tallies}</span>;
  return <>{tallies}</>;
}
