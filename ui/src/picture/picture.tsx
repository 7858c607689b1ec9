// The picture of a finished game: the result, the players, the last position and the game's name.

import { render } from "preact";
import { dated } from "../backend/dated";
import { Face } from "../cast/Face";
import { moodAtEnd } from "../cast/mood";
import type { Colour, GameView, ResultView } from "../generated/api";
import { strengthText } from "../party/text";
import { coloursIn, isParty, nameOf, other, winners, you } from "../seats";
import { t } from "../words";
import { paintBoard } from "./board";
import { around, type Box, Painter, rounded } from "./painter";

/** Three by four, like a phone's photo. */
const [WIDTH, HEIGHT] = [1080, 1440];
const [MARGIN, GAP] = [56, 28];
const INNER = WIDTH - 2 * MARGIN;
const CARDS = { top: 196, width: (INNER - GAP) / 2, height: 136 };
const FOOT = 104;
const CENTRED = { x: WIDTH / 2, room: INNER, align: "center" } as const;

export async function pictureOf(game: GameView): Promise<File> {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("no canvas");
  const painter = new Painter(context);
  const sides = coloursIn(game.seats);
  const boardTop = cardAt(sides.length - 1).y + CARDS.height + GAP + 8;
  const board = { x: MARGIN, y: boardTop, width: INNER, height: HEIGHT - FOOT - boardTop };

  painter.fill(rounded({ x: 0, y: 0, width: WIDTH, height: HEIGHT }, 0), "page");
  paintResult(painter, game);
  await Promise.all([
    ...sides.map((side, index) => paintPlayer(painter, game, side, cardAt(index))),
    paintBoard(painter, game.board, board),
    paintTitle(painter),
  ]);
  const png = await new Promise<Blob | null>((done) => canvas.toBlob(done));
  if (!png) throw new Error("no picture");
  return new File([png], dated("ataxx.png"), { type: png.type });
}

/** Two in a row. */
function cardAt(index: number): Box {
  const { top, width, height } = CARDS;
  const [column, row] = [index % 2, Math.floor(index / 2)];
  return { x: MARGIN + column * (width + GAP), y: top + row * (height + GAP), width, height };
}

function headline(game: GameView, result: ResultView): string {
  const [winner, shares] = winners(result);
  if (!winner) return result.reason === "abandoned" ? t("end-noResult") : t("end-draw");
  if (shares) return t("party-sharedWin");
  return winner === you(game) ? t("picture-iWon") : t("end-wins", { name: nameOf(game, winner) });
}

function paintResult(painter: Painter, game: GameView): void {
  if (!game.result) return;
  const { places, reason } = game.result;
  const [winner, shares] = winners(game.result);
  const why =
    places && reason === "wipeOut"
      ? t("party-lastColour")
      : t(`end-reasons-${reason}`, { loser: t(`sides-${other(winner ?? "red")}`) });
  painter.write(headline(game, game.result), {
    ...CENTRED,
    y: 84,
    size: 80,
    colour: winner && !shares ? winner : "ink",
  });
  painter.write(why, { ...CENTRED, y: 152, size: 32, colour: "ink-soft" });
}

async function paintPlayer(
  painter: Painter,
  game: GameView,
  side: Colour,
  box: Box,
): Promise<void> {
  const [seat, winner] = [game.seats[side], game.result?.winner ?? null];
  const level = seat?.type === "computer" && game.cast.engine === null ? seat.level : null;
  const [card, won] = [rounded(box, 36), !!game.result && winners(game.result).includes(side)];
  painter.stroke(card, won ? side : "line", won ? 10 : 4);
  painter.fill(card, "surface");

  const y = box.y + box.height / 2;
  const name = side === you(game) ? t("picture-me") : nameOf(game, side);
  const label = { x: box.x + 138, room: 200, align: "left" } as const;
  const count = { x: box.x + box.width - 26, y, room: 100, align: "right" } as const;
  painter.write(name, { ...label, y: level ? y - 18 : y, size: 42, colour: "ink" });
  if (level)
    painter.write(isParty(game) ? strengthText(level) : t("level", { level }), {
      ...label,
      x: label.x + (isParty(game) ? 0 : 38),
      room: 162,
      y: y + 28,
      size: 28,
      colour: "ink-soft",
    });
  painter.write(`${game.board.counts[side]}`, { ...count, size: 72, colour: side });

  const portrait = around({ x: box.x + 72, y }, 108);
  if (!level || isParty(game)) return painter.art(side, portrait);
  const holder = document.createElement("div");
  render(<Face character={game.cast.character} mood={moodAtEnd(winner, side)} />, holder);
  await painter.svg(new XMLSerializer().serializeToString(holder.firstChild ?? holder), portrait);
  render(null, holder);
  // Beside the face, a drop would look like a tear.
  return painter.art(side, around({ x: label.x + 16, y: y + 27 }, 36));
}

function paintTitle(painter: Painter): Promise<unknown> {
  const y = HEIGHT - FOOT / 2;
  painter.write("Ataxx", { ...CENTRED, y: y + 2, size: 52, colour: "ink" });
  const reach = painter.context.measureText("Ataxx").width / 2 + 42;
  return Promise.all([
    painter.art("red", around({ x: WIDTH / 2 - reach, y }, 56)),
    painter.art("blue", around({ x: WIDTH / 2 + reach, y }, 56)),
  ]);
}
