// The board's elements: an ARIA grid of squares, each holding one piece element.

import type { BoardView } from "../generated/api";
import { text } from "../text";
import { type Advice, createSvg, drawAdvice } from "./advice";
import type { Marks } from "./marks";
import { cellAt, type Point, type Shape, type Square, squareAt } from "./squares";

export function create(className: string, parent: Element): HTMLElement {
  const element = document.createElement("div");
  element.className = className;
  return parent.appendChild(element);
}

function setAttribute(element: Element, name: string, value: string | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

interface Parts {
  cell: HTMLElement;
  piece: HTMLElement;
  /** What it shows. Writing only what changes spares the browser and screen readers much work. */
  drawn?: string;
}

export class Grid {
  readonly element: HTMLElement;
  shape: Shape = { width: 0, height: 0 };
  private advice: Advice = {};
  private readonly adviceLayer = createSvg("svg", { class: "advice", "aria-hidden": "true" });
  private readonly cells = new Map<Square, Parts>();

  constructor(private readonly room: HTMLElement) {
    this.element = create("board", room);
    this.element.setAttribute("role", "grid");
    this.element.setAttribute("aria-label", text.board.label);
    // Or Chromium takes a fast drag for a fling, and spends the next tap anywhere on stopping it.
    this.element.addEventListener(
      "touchmove",
      (event: Event) => event.cancelable && event.preventDefault(),
    );
    // Also when the coordinates come or go, as they change the room's padding.
    new ResizeObserver(() => this.fit()).observe(room);
  }

  squares(): Square[] {
    return [...this.cells.keys()];
  }

  cell(square: Square): HTMLElement | undefined {
    return this.cells.get(square)?.cell;
  }

  piece(square: Square): HTMLElement | undefined {
    return this.cells.get(square)?.piece;
  }

  squareOf(target: EventTarget | null): Square | null {
    const cell = target instanceof Element ? target.closest("[data-square]") : null;
    return cell?.getAttribute("data-square") ?? null;
  }

  /** Where a pointer is, in cells from the top left corner. */
  locate({ clientX, clientY }: MouseEvent): Point {
    const corner = this.element.querySelector(".square") ?? this.element;
    const { left, top, width } = corner.getBoundingClientRect();
    return { x: (clientX - left) / width, y: (clientY - top) / width };
  }

  /** The column and the row that a pointer is in, also off the board. */
  pointUnder(event: MouseEvent): Point {
    const { x, y } = this.locate(event);
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  squareUnder(event: MouseEvent): Square | null {
    return squareAt(this.shape, this.pointUnder(event));
  }

  draw(board: BoardView, { side, roles, preview }: Marks): void {
    if (board.width !== this.shape.width || board.height !== this.shape.height) this.build(board);
    const last = board.lastMove;
    for (const [square, parts] of this.cells) {
      const [content, role] = [cellAt(board, square), roles.get(square)];
      const trace =
        square === last?.to ? "to" : square === last?.from && last.jump ? "from" : undefined;
      // On the marked squares alone, or each turn would style the whole board again.
      const mover = side && (role || preview.has(square)) ? side : undefined;
      const look = `${content} ${role} ${preview.get(square)} ${trace} ${mover}`;
      if (look === parts.drawn) continue;
      parts.drawn = look;
      const { cell, piece } = parts;
      const mark = role && role !== "guide" && text.board.marks[role];
      const label = [square, text.board.cells[content], mark];
      setAttribute(piece, "data-cell", content);
      setAttribute(cell, "aria-label", label.filter(Boolean).join(", "));
      setAttribute(cell, "aria-selected", role === "selected" ? "true" : undefined);
      setAttribute(cell, "data-role", role);
      setAttribute(cell, "data-preview", preview.get(square));
      setAttribute(cell, "data-last", trace);
      setAttribute(cell, "data-mover", mover);
    }
  }

  advise(advice: Advice): void {
    this.advice = advice;
    drawAdvice(this.adviceLayer, this.shape, advice);
  }

  private build({ width, height }: Shape): void {
    this.shape = { width, height };
    this.cells.clear();
    this.element.textContent = "";
    this.element.style.setProperty("--columns", String(width));
    this.element.style.setProperty("--rows", String(height));
    // While it is empty, so that the squares are styled only once.
    this.fit();
    const wells = create("wells", this.element);
    wells.setAttribute("aria-hidden", "true");
    this.element.append(this.adviceLayer);
    this.advise(this.advice);
    for (let y = 0; y < height; y++) {
      const row = create("row", this.element);
      row.setAttribute("role", "row");
      for (let x = 0; x < width; x++) {
        const square = squareAt(this.shape, { x, y }) ?? "";
        create("well", wells);
        const cell = create("square", row);
        cell.setAttribute("role", "gridcell");
        cell.dataset.square = square;
        cell.tabIndex = x === 0 && y === 0 ? 0 : -1;
        this.cells.set(square, { cell, piece: create("piece", cell) });
        if (x === 0) create("coordinate rank", cell).dataset.name = square.slice(1);
        if (y === height - 1) create("coordinate file", cell).dataset.name = square.charAt(0);
      }
    }
  }

  /** The largest square cells that fit, in whole device pixels so that every gap is alike. */
  private fit(): void {
    if (!this.room.isConnected) return;
    const { paddingLeft, paddingRight } = getComputedStyle(this.element);
    const rims = Number.parseFloat(paddingLeft) + Number.parseFloat(paddingRight);
    const across = (this.room.clientWidth - rims) / this.shape.width;
    const down = (this.room.clientHeight - rims) / this.shape.height;
    const pixels = Math.floor(Math.min(across, down) * devicePixelRatio);
    const size = Math.max(pixels, 1) / devicePixelRatio;
    this.element.style.setProperty("--cell", `${size}px`);
    this.adviceLayer.setAttribute("width", String(size * this.shape.width));
  }
}
