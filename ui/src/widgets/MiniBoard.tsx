import type { ComponentChildren, JSX } from "preact";
import barrier from "../art/barrier.svg";
import blue from "../art/blue.svg";
import green from "../art/green.svg";
import hexagonBarrier from "../art/hexagon-barrier.svg";
import red from "../art/red.svg";
import yellow from "../art/yellow.svg";
import { centreOf, extentOf, outlineOf, svgPoints, verticesOf } from "../board/geometry";
import { contentAt, pointsOf, type Shape } from "../board/squares";
import type { BoardView, Cell, Colour } from "../generated/api";

const ART = { red, blue, green, yellow, barrier };
const RIM = 0.12;
const HEXAGON_WELL = svgPoints(verticesOf({ x: 0, y: 0 }, 0.9));

interface Props {
  board: Shape & Pick<BoardView, "cells">;
  /** Without one it is decoration. */
  label?: string;
  /** Drawn on top, in units of one cell. */
  children?: ComponentChildren;
}

/** A picture of a position, as large as its box allows. */
export function MiniBoard({ board, label, children }: Props): JSX.Element {
  const [extent, inSquares] = [extentOf(board), board.tiling === "squares"];
  const outline = { x: -RIM, y: -RIM, width: extent.x + 2 * RIM, height: extent.y + 2 * RIM };
  return (
    <svg
      class="mini-board"
      viewBox={Object.values(outline).join(" ")}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {inSquares ? (
        <rect class="tray" {...outline} rx="0.36" />
      ) : (
        <polygon class="tray" points={svgPoints(outlineOf(board))} stroke-width={2 * RIM} />
      )}
      {pointsOf(board).map((point, index) => {
        const { x, y } = centreOf(board, point);
        return (
          <g key={index} transform={`translate(${x} ${y})`}>
            <Tile cell={contentAt(board, point)} inSquares={inSquares} />
          </g>
        );
      })}
      {children}
    </svg>
  );
}

function Tile({ cell, inSquares }: { cell: Cell; inSquares: boolean }): JSX.Element {
  if (cell === "barrier" && !inSquares) {
    return <image href={hexagonBarrier} x="-0.6" y="-0.5" width="1.2" height="1" />;
  }
  return (
    <>
      {inSquares ? (
        <rect class="well" x="-0.45" y="-0.45" width="0.9" height="0.9" rx="0.22" />
      ) : (
        <polygon class="well" points={HEXAGON_WELL} />
      )}
      {cell !== "empty" && <image href={ART[cell]} x="-0.5" y="-0.5" width="1" height="1" />}
    </>
  );
}

export function Drop({ side }: { side: Colour }): JSX.Element {
  return <img class="drop" src={ART[side]} alt="" draggable={false} />;
}
