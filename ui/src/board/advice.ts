// The coach's drawing over the board: rings round pieces, and arrows for moves.

import type { HintView, MoveView } from "../generated/api";
import { extentOf, placeOf } from "./geometry";
import type { Shape, Square } from "./squares";

type Kind = "best" | "other" | "threat" | "noted";

export interface Arrow {
  move: Pick<MoveView, "from" | "to" | "jump">;
  kind: Kind;
}

export interface Advice {
  piece?: Square;
  arrows?: Arrow[];
  rings?: { square: Square; kind: Kind }[];
}

/** In cells. An arrow starts outside its piece, and its head is this long. */
const CLEARANCE = 0.3;
const HEAD = 0.24;

export function adviceFor(hint: HintView | null): Advice {
  if (!hint) return {};
  if (hint.type === "piece") return { piece: hint.from };
  return { piece: hint.hinted.from, arrows: [{ move: hint.hinted, kind: "best" }] };
}

export function createSvg<K extends keyof SVGElementTagNameMap>(
  name: K,
  attributes: Record<string, string | number>,
): SVGElementTagNameMap[K] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return element;
}

/** Straight for a clone, and bowed for a jump, as in the rules. */
function outline(shape: Shape, { from, to, jump }: Arrow["move"]): string {
  const [start, end] = [placeOf(shape, from), placeOf(shape, to)];
  const bow = jump ? 0.22 : 0;
  const via = {
    x: (start.x + end.x) / 2 + bow * (end.y - start.y),
    y: (start.y + end.y) / 2 - bow * (end.x - start.x),
  };
  const leaving = Math.atan2(via.y - start.y, via.x - start.x);
  const back = Math.atan2(via.y - end.y, via.x - end.x);
  const at = ({ x, y }: typeof via, angle = 0, length = 0): string =>
    `${x + length * Math.cos(angle)} ${y + length * Math.sin(angle)}`;
  const head = `M${at(end, back - 0.7, HEAD)}L${at(end)}L${at(end, back + 0.7, HEAD)}`;
  return `M${at(start, leaving, CLEARANCE)}Q${at(via)} ${at(end)}${head}`;
}

export function drawAdvice(layer: SVGElement, shape: Shape, advice: Advice): void {
  const { piece, arrows = [], rings = [] } = advice;
  const extent = extentOf(shape);
  layer.setAttribute("viewBox", `0 0 ${extent.x} ${extent.y}`);
  layer.textContent = "";
  // Each is drawn twice, the first time as a rim that sets it off from any piece.
  const draw = (name: "circle" | "path", kind: string, attributes: object): void => {
    for (const part of ["rim", kind]) layer.append(createSvg(name, { ...attributes, class: part }));
  };
  for (const { square, kind } of piece ? [{ square: piece, kind: "best" }] : rings) {
    const { x, y } = placeOf(shape, square);
    draw("circle", kind, { cx: x, cy: y, r: 0.46, "data-at": square });
  }
  for (const { move, kind } of arrows) {
    draw("path", kind, { d: outline(shape, move), "data-at": move.from + move.to });
  }
}
