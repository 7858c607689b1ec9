import { centreOf, extentOf, outlineOf, svgPoints, verticesOf } from "../board/geometry";
import { contentAt, type Point, pointsOf } from "../board/squares";
import type { BoardView } from "../generated/api";
import { around, type Box, type Painter, rounded } from "./painter";

const RIM = 22;

const polygon = (corners: Point[]): Path2D => new Path2D(`M${svgPoints(corners)}Z`);

/** As large as the box allows, and in its middle. */
export async function paintBoard(painter: Painter, board: BoardView, box: Box): Promise<void> {
  const [extent, inSquares] = [extentOf(board), board.tiling === "squares"];
  const cell = Math.min((box.width - 2 * RIM) / extent.x, (box.height - 2 * RIM) / extent.y);
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const frame = around(middle, extent.x * cell, extent.y * cell);
  const inPixels = ({ x, y }: Point): Point => ({ x: frame.x + x * cell, y: frame.y + y * cell });

  const tray = inSquares ? rounded(frame, RIM) : polygon(outlineOf(board).map(inPixels));
  painter.stroke(tray, "line", 2 * RIM + 6);
  painter.stroke(tray, "tray-face", 2 * RIM);
  painter.fill(tray, "tray-face");

  const pieces = pointsOf(board).map(async (point) => {
    const [centre, content] = [inPixels(centreOf(board, point)), contentAt(board, point)];
    if (content === "barrier" && !inSquares) {
      return painter.art("hexagon-barrier", around(centre, 1.154 * cell, cell));
    }
    const well = inSquares
      ? rounded(around(centre, 0.92 * cell), 0.22 * cell)
      : polygon(verticesOf(centre, 0.92 * cell));
    painter.fill(well, "well");
    const size = inSquares ? cell : 0.9 * cell;
    return content === "empty" ? undefined : painter.art(content, around(centre, size));
  });
  await Promise.all(pieces);
}
