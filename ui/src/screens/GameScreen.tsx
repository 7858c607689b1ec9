import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board, type Prompt, sameState } from "../board/board";
import type { GameView, State, Update } from "../generated/api";
import { Reminder } from "../nearby/Reminder";
import { RemoteStatus } from "../nearby/RemoteStatus";
import { humans } from "../seats";
import { act } from "../service";
import { text } from "../text";
import { Tile } from "../widgets/buttons";
import { Drop } from "../widgets/MiniBoard";
import type { OpenSheet } from "./App";
import { EndCard } from "./EndCard";
import { NoticeBar } from "./NoticeBar";
import { Scoreboard } from "./Scoreboard";
import { Status } from "./Status";

interface Props {
  update: Update;
  animated: boolean;
  /** Whether a sheet lies over it. */
  covered: boolean;
  openSheet: OpenSheet;
}

export function GameScreen({ update, animated, covered, openSheet }: Props): JSX.Element {
  const { game, nearby, notice, options } = update.state;
  const room = useRef<HTMLDivElement>(null);
  const board = useRef<Board>();
  const [shown, setShown] = useState(game.board);
  const [settled, setSettled] = useState<GameView | null>(null);
  const [prompt, setPrompt] = useState<Prompt>(null);

  useLayoutEffect(() => {
    if (!room.current) return;
    const boardOptions = { animated, confirm: options.preferences.confirmMoves };
    board.current ??= new Board(room.current, game, boardOptions, {
      move: ({ id, request }, from, to) => act(id, { type: "move", request, from, to }),
      prompt: setPrompt,
      shown: setShown,
      settled: setSettled,
    });
    board.current.configure(boardOptions);
    board.current.update(game, update.plies);
  }, [update, game, options, animated]);

  const result = sameState(settled, game) ? game.result : null;
  return (
    <main
      class="game"
      aria-hidden={covered}
      data-tall={game.board.height > game.board.width}
      data-lit={result ? result.winner : game.board.turn}
      style={{ "--aspect": game.board.width / game.board.height }}
    >
      <div class="heading">
        <h1>
          <Drop side="red" />
          {text.title}
          <Drop side="blue" />
        </h1>
        <NoticeBar notice={notice} />
        {nearby && !game.remote && <Reminder view={nearby} />}
      </div>
      <Scoreboard game={game} shown={shown} />
      <div class="board-room" ref={room} />
      {result ? (
        <EndCard game={game} result={result} />
      ) : game.remote ? (
        <RemoteStatus
          game={game}
          remote={game.remote}
          prompt={prompt}
          hasAccess={nearby?.access === "allowed"}
        />
      ) : (
        <Status game={game} prompt={prompt} />
      )}
      <Controls state={update.state} openSheet={openSheet} />
    </main>
  );
}

function Controls({ state, openSheet }: { state: State; openSheet: OpenSheet }): JSX.Element {
  const { game, nearby } = state;
  const { controls } = text;
  return (
    <nav class="controls" aria-label={controls.label}>
      <Tile icon="newGame" label={controls.newGame} onPress={(by) => openSheet("newGame", by)} />
      <Tile
        icon="nearby"
        label={controls.nearby}
        badge={nearby?.friendHere && !game.remote ? text.nearby.friendHere : undefined}
        onPress={(by) => openSheet("nearby", by)}
      />
      {humans(game).length > 0 ? (
        <Tile
          icon="undo"
          label={game.remote ? text.nearby.game.takeBack : controls.undo}
          disabled={!(game.remote?.canAskTakeback ?? game.canUndo)}
          onPress={() => act(game.id, { type: "undo" })}
        />
      ) : (
        <Tile
          icon={game.paused ? "play" : "pause"}
          label={game.paused ? controls.resume : controls.pause}
          disabled={game.result !== null}
          onPress={() => act(game.id, { type: "setPaused", paused: !game.paused })}
        />
      )}
      <Tile icon="menu" label={controls.menu} onPress={(by) => openSheet("menu", by)} />
    </nav>
  );
}
