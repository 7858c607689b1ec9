export const SCREENS = [
  { width: 320, height: 568 },
  { width: 360, height: 640 },
  { width: 412, height: 915 },
  { width: 800, height: 360 },
  { width: 1280, height: 800 },
];

/** Halves of a phone either way up, a third of a tablet, and whole tablets. */
export const SPLITS_AND_TABLETS = [
  { width: 360, height: 320 },
  { width: 412, height: 450 },
  { width: 450, height: 412 },
  { width: 412, height: 300 },
  { width: 320, height: 1024 },
  { width: 820, height: 1180 },
  { width: 1180, height: 820 },
];

/** Games in progress with red to move, by board size. */
export const MIDDLE_GAMES = {
  "5x5": "o3o/oo1o1/2xxx/2xxx/1x1xx x 1 8",
  "7x7": "xx3oo/xx-1-oo/1xx1oo1/2xoo2/1oo1xx1/oo-1-xx/o4xx x 0 14",
  "5x10": "1o1oo/1-o-o/ooooo/1-o-o/4o/2x2/1-x-1/3x1/x-x-x/xxxx1 x 0 12",
  "10x10":
    "2oo2oxxx/2oooo2xx/3-oo-2x/4ooox1x/oooo1oo1x1/oo1o6/1oox1x4/1o1-xx-1x1/2oxxxxx1x/oo1xxxxxx1 x 0 34",
};

/** Red wins by cloning to d4, which fills the board. */
export const LAST_MOVE = "xxxxooo/xxxxooo/xxxoooo/xxx1ooo/xxooxxo/oxxxxxx/oooxxxx x 0 40";
/** Blue is walled in, and red can win by clones. */
export const BLUE_STUCK = "oxx2/xxx2/xxx2/5/5 x 0 9";
/** Red trails and can only lose, or jump to and fro. Its clock follows. */
export const RED_TRAILS = "ooooooo/ooooooo/ooooooo/ooooooo/xxxxxoo/xxxxxoo/1xxxxoo x";

/** Red's move leaves a hole, and blue takes 8 in it. */
export const HOLE = { fen: "5oo/5oo/7/7/xxxo3/xxx4/xxx4 x 0 9", moves: "b2d1 d3b2 " };

/** A whole game on 7×7, which blue wins. */
export const WHOLE_GAME =
  "g2 f7 f3 a2 f2 a3 e2 e7 e4 f7d5 f3e5 g7f5 d5f4 f6 e4e6 a4 f3 a4a6 g3 b7 e7c7 a6c6 e5d7 b7d6 f3e5 c6e4 f3 f5e3 d6f5 g4 g5 f1 e7 d6 g7 e7g6 e4c6 e4 d7d5 d4 f7 g5e7 g5 d7 f4d3 f4 c5 a3c4 b6 b5 d6b4 d6 b7 c3 d2 b4a6 c3a5 e1 d3b1 d2b2 d3 b2b4 d1 b1d2 c3 a2c2 c4b2 c4 c2a4 c2 b3 c1 b1 c5a3 e4c5 e4 a2 ";

export const CLASSIC = "----x3o/---6/--7/-4-3/o2-4x/4-3-/7--/6---/x3o---- x 0 1 hex";
export const ON_HEXAGONS =
  "----xxxxx/---xx1x2/--ooo1x1o/-oooo-x1o/oo1-2x1o/ooo1-1oo-/7--/x5---/xx3---- x 0 17 hex";

export const ANNOTATED = `[Event "Club night"]
[Black "<b>Åsa</b>"]
[White "Zoë"]
[Date "2026.03.14"]

1. g2?! { <img src=x> is slow } (1. b7 a2) a2 2. a7c5 b1 3. c4 a2b4 0-1`;

export const PARTY_START = "x4o/6/6/6/6/y4g x 0 1 party";
/** Red wins with f1, before blue. Green and yellow tie. */
export const PARTY_END = "xxxooo/xxxooo/xxxooo/yygggo/yyggxg/xyygg1 x 0 40 party";
export const PARTY = {
  red: { type: "human", name: "Ann" },
  blue: { type: "human", name: "Bartholomew" },
  green: { type: "computer", level: 5 },
  yellow: { type: "computer", level: 12 },
};
