// Shapes, words and the game's art on a canvas, in the page's own colours and font.

import type { Point } from "../board/squares";

export interface Box extends Point {
  width: number;
  height: number;
}

interface Lettering extends Point {
  size: number;
  /** The widest that it may be. */
  room: number;
  colour: string;
  align: CanvasTextAlign;
}

const ART = import.meta.glob<string>("../art/*.svg", {
  query: "?raw",
  import: "default",
  eager: true,
});
/** Words that don't fit shrink to this part of their size, and are then cut short. */
const SMALLEST = 0.65;

export class Painter {
  private readonly style = getComputedStyle(document.body);
  private readonly images = new Map<string, Promise<HTMLImageElement>>();

  constructor(readonly context: CanvasRenderingContext2D) {}

  /** By its name in theme.css. */
  colour(name: string): string {
    return this.style.getPropertyValue(`--${name}`).trim();
  }

  fill(path: Path2D, colour: string): void {
    this.context.fillStyle = this.colour(colour);
    this.context.fill(path);
  }

  stroke(path: Path2D, colour: string, width: number): void {
    const pen = { strokeStyle: this.colour(colour), lineWidth: width, lineJoin: "round" };
    Object.assign(this.context, pen).stroke(path);
  }

  write(words: string, { x, y, size, room, colour, align }: Lettering): void {
    const { context } = this;
    const widthAt = (pixels: number, text: string): number => {
      // eslint-disable-next-line tscompat/tscompat -- Safari only fails to read the weight back.
      context.font = `700 ${Math.floor(pixels)}px ${this.style.fontFamily}`;
      return context.measureText(text).width;
    };
    const fitted = size * Math.min(1, Math.max(SMALLEST, room / widthAt(size, words)));
    const letters = [...words];
    while (widthAt(fitted, letters.join("")) > room && letters.length > 1) {
      letters.splice(-2, 2, "…");
    }
    const pen = { fillStyle: this.colour(colour), textAlign: align, textBaseline: "middle" };
    Object.assign(context, pen).fillText(letters.join(""), x, y);
  }

  async svg(markup: string, box: Box): Promise<void> {
    const key = `${box.width} ${markup}`;
    const image = this.images.get(key) ?? imageOf(markup, box);
    this.images.set(key, image);
    this.context.drawImage(await image, box.x, box.y, box.width, box.height);
  }

  /** By its file's name. */
  art(name: string, box: Box): Promise<void> {
    return this.svg(ART[`../art/${name}.svg`] ?? "", box);
  }
}

function imageOf(markup: string, { width, height }: Box): Promise<HTMLImageElement> {
  // Some browsers draw a picture that states no size blurred, or not at all.
  const root = new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
  root.setAttribute("width", `${Math.ceil(width)}`);
  root.setAttribute("height", `${Math.ceil(height)}`);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(root))}`;
  return image.decode().then(() => image);
}

export function around({ x, y }: Point, width: number, height = width): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** Safari 15 has no `roundRect`. */
export function rounded({ x, y, width, height }: Box, radius: number): Path2D {
  const [path, right, bottom] = [new Path2D(), x + width, y + height];
  path.moveTo(x + radius, y);
  path.arcTo(right, y, right, bottom, radius);
  path.arcTo(right, bottom, x, bottom, radius);
  path.arcTo(x, bottom, x, y, radius);
  path.arcTo(x, y, right, y, radius);
  path.closePath();
  return path;
}
