// The playable board as a part of a screen.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardView, GameView, PlyView } from "../generated/api";
import { act } from "../service";
import { currentLanguage, t } from "../words";
import type { Advice } from "./advice";
import { Board, type BoardOptions, type Prompt, sameState } from "./board";
import { spokenCounts, spokenPlies } from "./text";

interface BoardState {
  /** For the element that the board fills. */
  room: RefObject<HTMLDivElement>;
  /** The position on the screen, which can lag behind the game's. */
  shown: BoardView;
  /** Whether nothing more of the game is left to show. */
  settled: boolean;
  prompt: Prompt;
  /** What has just happened, for a screen reader. */
  spoken: string;
}

export function useBoard(
  game: GameView,
  plies: PlyView[],
  options: BoardOptions,
  advice: Advice,
): BoardState {
  const room = useRef<HTMLDivElement>(null);
  const board = useRef<Board>();
  const [shown, setShown] = useState(game.board);
  const [settled, setSettled] = useState<GameView | null>(null);
  const [prompt, setPrompt] = useState<Prompt>(null);

  useLayoutEffect(() => {
    if (!room.current) return;
    board.current ??= new Board(room.current, game, options, {
      move: ({ id, request }, from, to) => act(id, { type: "move", request, from, to }),
      prompt: setPrompt,
      shown: setShown,
      settled: setSettled,
    });
    board.current.configure(options);
    board.current.update(game, plies);
  }, [game, options.animated, options.confirm]);
  useLayoutEffect(() => board.current?.advise(advice), [JSON.stringify(advice)]);
  useLayoutEffect(() => board.current?.draw(), [currentLanguage()]);
  useLayoutEffect(() => () => board.current?.dispose(), []);

  return { room, shown, settled: sameState(settled, game), prompt, spoken: useNews(game, plies) };
}

function useNews(game: GameView, plies: PlyView[]): string {
  const last = useRef({ game, news: "" });
  const before = last.current.game;
  if (!sameState(before, game)) {
    const changed = before.id !== game.id || before.fen !== game.fen;
    const opening = before.id === game.id ? t("spoken-takenBack") : t("spoken-newBoard");
    const sameBoard =
      before.id === game.id && before.board.cells.join() === game.board.cells.join();
    const otherwise = sameBoard
      ? t("spoken-turn", { name: t(`sides-${game.board.turn}`) })
      : opening;
    const events = plies.length > 0 ? spokenPlies(plies) : otherwise;
    last.current = { game, news: changed ? `${events} ${spokenCounts(game.board)}` : "" };
  }
  return last.current.news;
}
