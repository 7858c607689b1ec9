import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { once } from "../double-tap";
import type { GameSummary } from "../generated/api";
import type { OpenSheet } from "../route";
import { library, listGames } from "../service";
import { Button, IconButton } from "../widgets/buttons";
import { Icon } from "../widgets/Icon";
import { MiniBoard } from "../widgets/MiniBoard";
import { type Attempt, useAttempt } from "../widgets/useAttempt";
import { t } from "../words";
import { EVERY_GAME, fits, Search } from "./Search";
import { date, opponent, standing } from "./summary";

interface Props {
  openSheet: OpenSheet;
  /** A game has gone on the screen. */
  onPlay: () => void;
}

/** A deleted game keeps its row, and with it its Undo, for as long as the list is open. */
type Listed = GameSummary & { deleted?: boolean };

/** The newest first, as their ids sort. */
function merged(rows: Listed[], fresh: Listed[]): Listed[] {
  const ids = new Set(fresh.map(({ id }) => id));
  const others = rows.filter(({ id }) => !ids.has(id));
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
  const [query, setQuery] = useState(EVERY_GAME);
  /** Null unless games are being picked. */
  const [picked, setPicked] = useState<string[] | null>(null);
  const next = page?.next;
  const searching = Object.values(query).some(Boolean);
  const shown = page?.games.filter((game) => fits(game, query)) ?? [];
  const chosen = shown.filter(({ id, deleted }) => picked?.includes(id) && !deleted);

  /** From the top, it begins the list afresh. */
  const list = async (from: string | null): Promise<void> => {
    const { games, next } = await listGames(from, searching);
    const stays = (row: Listed): unknown => from || row.deleted;
    setPage((now) => ({ games: merged(now?.games.filter(stays) ?? [], games), next }));
  };
  const update = (game: Listed): void =>
    setPage((now) => now && { ...now, games: merged(now.games, [game]) });

  const deleteChosen = async (): Promise<void> => {
    for (const game of chosen) {
      await library({ type: "delete", game: game.id });
      update({ ...game, deleted: true });
    }
    setPicked(null);
  };
  const pick = (id: string): void =>
    setPicked((now) => (now?.includes(id) ? now.filter((it) => it !== id) : [...(now ?? []), id]));
  const pickAll = async (): Promise<void> => {
    const all = [...(page?.games ?? [])];
    for (let from = next; from; ) {
      const more = await listGames(from, true);
      all.push(...more.games);
      from = more.next;
    }
    setPage({ games: all, next: null });
    setPicked(all.filter((game) => fits(game, query)).map(({ id }) => id));
  };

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
      {!!page?.games.length && <Search query={query} onChange={setQuery} />}
      <div class="sheet-body">
        {page && !next && shown.length === 0 && (
          <p class="label empty">{searching ? t("games-noMatch") : t("games-none")}</p>
        )}
        <ul class="games">
          {shown.map((game) => (
            <Row
              key={game.id}
              {...{ game, openSheet, onPlay, attempt, update }}
              picking={
                picked && { isPicked: picked.includes(game.id), toggle: () => pick(game.id) }
              }
            />
          ))}
        </ul>
        <div ref={end} class="list-end" />
      </div>
      <p class="trouble" role="alert">
        {error}
      </p>
      {picked ? (
        <div class="offers">
          <Button
            label={t("games-selectAll")}
            detail={t("games-selected", { n: chosen.length })}
            onPress={() => attempt(pickAll())}
          />
          <IconButton
            icon="share"
            label={t("export-title")}
            disabled={chosen.length === 0}
            onPress={(button) =>
              openSheet({ type: "export", games: chosen.map(({ id }) => id) }, button)
            }
          />
          <IconButton
            icon="bin"
            label={t("games-delete")}
            disabled={chosen.length === 0}
            onPress={() => attempt(deleteChosen())}
          />
          <Button label={t("games-done")} onPress={once(() => setPicked(null))} />
        </div>
      ) : (
        <div class="offers">
          <Button
            label={t("import-title")}
            onPress={(button) => openSheet({ type: "import" }, button)}
          />
          <Button
            label={t("games-exportAll")}
            disabled={!page?.games.length}
            onPress={(button) => openSheet({ type: "export" }, button)}
          />
          <Button
            label={t("games-select")}
            disabled={shown.length === 0}
            onPress={once(() => setPicked([]))}
          />
        </div>
      )}
    </div>
  );
}

interface RowProps extends Props {
  game: Listed;
  attempt: Attempt;
  update: (game: Listed) => void;
  picking: { isPicked: boolean; toggle: () => void } | null;
}

function Row(props: RowProps): JSX.Element {
  const { game, picking, openSheet, onPlay, attempt, update } = props;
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
        <p role="status">{t("games-deleted")}</p>
      ) : (
        <button
          type="button"
          class="entry"
          aria-pressed={picking?.isPicked}
          onClick={(e) =>
            picking
              ? picking.toggle()
              : openSheet(
                  {
                    type: "study",
                    subject: { type: "game", game: game.id, plies: null },
                    tab: "notes",
                  },
                  e.currentTarget,
                )
          }
        >
          <MiniBoard board={game.board} />
          <span class="about">
            <b>{opponent(game)}</b>
            <small>{[standing(game), date(game)].filter(Boolean).join(" · ")}</small>
          </span>
          {picking?.isPicked && <Icon name="tick" />}
        </button>
      )}
      {game.canContinue && !deleted && !picking ? (
        <IconButton
          icon="play"
          label={t("games-continue")}
          onPress={() => attempt(library({ type: "continue", game: game.id }).then(onPlay))}
        />
      ) : null}
      {(deleted || !picking) && (
        <IconButton
          icon={deleted ? "undo" : "bin"}
          label={deleted ? t("games-undo") : t("games-delete")}
          onPress={toggle}
        />
      )}
    </li>
  );
}
