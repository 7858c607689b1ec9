import type { ComponentChildren, JSX } from "preact";
import barrier from "../art/barrier.svg";
import blue from "../art/blue.svg";
import red from "../art/red.svg";
import type { BoardView, Side } from "../generated/api";

const ART = { red, blue, barrier };

interface Props {
  board: Pick<BoardView, "width" | "height" | "cells">;
  /** Without one it is decoration. */
  label?: string;
  /** Drawn on top, in units of one cell. */
  children?: ComponentChildren;
}

/** A picture of a position, as large as its box allows. */
export function MiniBoard({ board, label, children }: Props): JSX.Element {
  const { width, height, cells } = board;
  const outline = { x: -0.12, y: -0.12, width: width + 0.24, height: height + 0.24 };
  return (
    <svg
      class="mini-board"
      viewBox={Object.values(outline).join(" ")}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <rect class="tray" {...outline} rx="0.36" />
      {cells.map((cell, index) => (
        <g key={index} transform={`translate(${index % width} ${Math.floor(index / width)})`}>
          <rect class="well" x="0.05" y="0.05" width="0.9" height="0.9" rx="0.22" />
          {cell !== "empty" && <image href={ART[cell]} width="1" height="1" />}
        </g>
      ))}
      {children}
    </svg>
  );
}

export function Drop({ side }: { side: Side }): JSX.Element {
  return <img class="drop" src={ART[side]} alt="" draggable={false} />;
}
