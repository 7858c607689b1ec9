// The board's elements: an ARIA grid of squares, each holding one piece element.

import type { BoardView, Cell } from "../generated/api";
import { currentLanguage, t } from "../words";
import { type Advice, createSvg, drawAdvice } from "./advice";
import { centreOf, extentOf, outlineOf, placeOf, pointAt, svgPoints } from "./geometry";
import type { Marks } from "./marks";
import { cellAt, holds, type Point, type Shape, type Square, sameShape, squareAt } from "./squares";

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
  spoken?: HTMLElement;
  /** What it shows. Writing only what changes spares the browser and screen readers much work. */
  drawn?: string;
}

let labels = 0;

export class Grid {
  readonly element: HTMLElement;
  shape: Shape = { width: 0, height: 0, tiling: "squares" };
  private advice: Advice = {};
  private readonly adviceLayer = createSvg("svg", { class: "advice", "aria-hidden": "true" });
  private readonly cells = new Map<Square, Parts>();

  constructor(private readonly room: HTMLElement) {
    this.element = create("board", room);
    this.element.setAttribute("role", "grid");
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
    const cell = this.cell("a1") ?? this.element;
    const [{ left, top, height }, { x, y }] = [
      cell.getBoundingClientRect(),
      placeOf(this.shape, "a1"),
    ];
    return { x: x - 0.5 + (clientX - left) / height, y: y - 0.5 + (clientY - top) / height };
  }

  squareUnder(event: MouseEvent): Square | null {
    return squareAt(this.shape, pointAt(this.shape, this.locate(event)));
  }

  draw(board: BoardView, { side, roles, preview }: Marks): void {
    if (!sameShape(board, this.shape)) this.build(board);
    setAttribute(this.element, "aria-label", t("board-label"));
    const [last, language] = [board.lastMove, currentLanguage()];
    for (const [square, parts] of this.cells) {
      const [content, role] = [cellAt(board, square), roles.get(square)];
      const trace =
        square === last?.to ? "to" : square === last?.from && last.jump ? "from" : undefined;
      // On the marked squares alone, or each turn would style the whole board again.
      const mover = side && (role || preview.has(square)) ? side : undefined;
      const look = `${content} ${role} ${preview.get(square)} ${trace} ${mover} ${language}`;
      if (look === parts.drawn) continue;
      parts.drawn = look;
      const { cell, piece } = parts;
      const mark = role && role !== "guide" && t(`board-marks-${role}`);
      this.label(square, parts, content, mark ? [mark] : []);
      setAttribute(piece, "data-cell", content);
      setAttribute(cell, "aria-selected", role === "selected" ? "true" : undefined);
      setAttribute(cell, "data-role", role);
      setAttribute(cell, "data-preview", preview.get(square));
      setAttribute(cell, "data-last", trace);
      setAttribute(cell, "data-mover", mover);
    }
  }

  /** Outside tools rely on the English label, so a translation is spoken through another element. */
  private label(square: Square, parts: Parts, content: Cell, marks: string[]): void {
    const isEnglish = currentLanguage() === "en";
    setAttribute(
      parts.cell,
      "aria-label",
      [square, content, ...(isEnglish ? marks : [])].join(", "),
    );
    if (!isEnglish) {
      parts.spoken ??= Object.assign(create("", parts.cell), {
        hidden: true,
        id: `cell-${labels++}`,
      });
      parts.spoken.textContent = [square, t(`board-cells-${content}`), ...marks].join(", ");
    }
    setAttribute(parts.cell, "aria-labelledby", isEnglish ? undefined : parts.spoken?.id);
  }

  advise(advice: Advice): void {
    this.advice = advice;
    drawAdvice(this.adviceLayer, this.shape, advice);
  }

  private build({ width, height, tiling }: Shape): void {
    this.shape = { width, height, tiling };
    const extent = extentOf(this.shape);
    this.cells.clear();
    this.element.textContent = "";
    this.element.dataset.tiling = tiling;
    this.element.style.setProperty("--columns", String(extent.x));
    this.element.style.setProperty("--rows", String(extent.y));
    // While it is empty, so that the squares are styled only once.
    this.fit();
    const wells = create("wells", this.element);
    wells.setAttribute("aria-hidden", "true");
    if (tiling === "hexagons") {
      const tray = wells.appendChild(createSvg("svg", { viewBox: `0 0 ${extent.x} ${extent.y}` }));
      tray.append(createSvg("polygon", { points: svgPoints(outlineOf(this.shape)) }));
    }
    this.element.append(this.adviceLayer);
    this.advise(this.advice);
    for (let y = 0; y < height; y++) {
      const row = create("row", this.element);
      row.setAttribute("role", "row");
      for (let x = 0; x < width; x++) this.addCell({ x, y }, row, wells);
    }
  }

  private addCell({ x, y }: Point, row: Element, wells: Element): void {
    const { shape } = this;
    const square = squareAt(shape, { x, y });
    if (!square) return;
    const [cell, centre] = [create("square", row), centreOf(shape, { x, y })];
    for (const { style } of [cell, create("well", wells)]) {
      style.setProperty("--x", String(centre.x - 0.5));
      style.setProperty("--y", String(centre.y - 0.5));
    }
    cell.setAttribute("role", "gridcell");
    cell.setAttribute("aria-colindex", String(x + 1));
    cell.dataset.square = square;
    cell.tabIndex = this.cells.size === 0 ? 0 : -1;
    this.cells.set(square, { cell, piece: create("piece", cell) });
    if (!holds(shape, { x: x - 1, y }))
      create("coordinate rank", cell).dataset.name = square.slice(1);
    if (!holds(shape, { x, y: y + 1 }))
      create("coordinate file", cell).dataset.name = square.charAt(0);
  }

  /** The largest cells that fit, in whole device pixels so that every gap is alike. */
  private fit(): void {
    if (!this.room.isConnected) return;
    const { paddingLeft, paddingRight } = getComputedStyle(this.element);
    const rims = Number.parseFloat(paddingLeft) + Number.parseFloat(paddingRight);
    const extent = extentOf(this.shape);
    const across = (this.room.clientWidth - rims) / extent.x;
    const down = (this.room.clientHeight - rims) / extent.y;
    const pixels = Math.floor(Math.min(across, down) * devicePixelRatio);
    const size = Math.max(pixels, 1) / devicePixelRatio;
    this.element.style.setProperty("--cell", `${size}px`);
    this.adviceLayer.setAttribute("width", String(size * extent.x));
  }
}
