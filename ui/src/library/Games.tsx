import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { once } from "../double-tap";
import type { GameSummary } from "../generated/api";
import type { OpenSheet } from "../route";
import { library, listGames } from "../service";
import { text } from "../text";
import { Button, IconButton } from "../widgets/buttons";
import { MiniBoard } from "../widgets/MiniBoard";
import { type Attempt, useAttempt } from "../widgets/useAttempt";
import { date, opponent, standing } from "./summary";

const words = text.library.games;

interface Props {
  openSheet: OpenSheet;
  /** A game has gone on the screen. */
  onPlay: () => void;
}

/** A deleted game keeps its row, and with it its Undo, for as long as the list is open. */
type Listed = GameSummary & { deleted?: boolean };

/** The newest first, as their ids sort. */
function merged(rows: Listed[], fresh: Listed[]): Listed[] {
  const others = rows.filter(({ id }) => !fresh.some((game) => game.id === id));
  return [...others, ...fresh].sort((a, b) => (a.id < b.id ? 1 : -1));
}

export function Games({
  importing,
  openSheet,
  onPlay,
}: Props & { importing: boolean }): JSX.Element {
  const [page, setPage] = useState<{ games: Listed[]; next: string | null } | null>(null);
  const { error, attempt } = useAttempt();
  const end = useRef<HTMLDivElement>(null);
  const next = page?.next;

  /** From the top, it begins the list afresh. */
  const list = async (from: string | null): Promise<void> => {
    const { games, next } = await listGames(from);
    const stays = (row: Listed): unknown => from || row.deleted;
    setPage((now) => ({ games: merged(now?.games.filter(stays) ?? [], games), next }));
  };
  const update = (game: Listed): void =>
    setPage((now) => now && { ...now, games: merged(now.games, [game]) });

  useLayoutEffect(() => attempt(list(null)), [importing]);
  useLayoutEffect(() => {
    if (!next || !end.current) return undefined;
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      attempt(list(next));
    });
    observer.observe(end.current);
    return () => observer.disconnect();
  }, [next]);

  return (
    <div class="library">
      <div class="sheet-body">
        {page?.games.length === 0 && <p class="label empty">{words.none}</p>}
        <ul class="games">
          {page?.games.map((game) => (
            <Row key={game.id} {...{ game, openSheet, onPlay, attempt, update }} />
          ))}
        </ul>
        <div ref={end} class="list-end" />
      </div>
      <p class="trouble" role="alert">
        {error}
      </p>
      <div class="offers">
        <Button
          label={text.library.import.title}
          onPress={(button) => openSheet({ type: "import" }, button)}
        />
        <Button
          label={words.exportAll}
          disabled={!page?.games.length}
          onPress={(button) => openSheet({ type: "export" }, button)}
        />
      </div>
    </div>
  );
}

function Row(
  props: Props & { game: Listed; attempt: Attempt; update: (game: Listed) => void },
): JSX.Element {
  const { game, openSheet, onPlay, attempt, update } = props;
  const { deleted } = game;
  const toggle = once(() =>
    attempt(
      library({ type: deleted ? "restore" : "delete", game: game.id }).then(() =>
        update({ ...game, deleted: !deleted }),
      ),
    ),
  );
  return (
    <li class={deleted ? "deleted" : undefined}>
      {deleted ? (
        <p role="status">{words.deleted}</p>
      ) : (
        <button
          type="button"
          class="entry"
          onClick={(e) => openSheet({ type: "replay", game: game.id }, e.currentTarget)}
        >
          <MiniBoard board={game.board} />
          <span class="about">
            <b>{opponent(game)}</b>
            <small>{[standing(game), date(game)].filter(Boolean).join(" · ")}</small>
          </span>
        </button>
      )}
      {game.canContinue && !deleted ? (
        <IconButton
          icon="play"
          label={words.continue}
          onPress={() => attempt(library({ type: "continue", game: game.id }).then(onPlay))}
        />
      ) : null}
      <IconButton
        icon={deleted ? "undo" : "bin"}
        label={deleted ? words.undo : words.delete}
        onPress={toggle}
      />
    </li>
  );
}
