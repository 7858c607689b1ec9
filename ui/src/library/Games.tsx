import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameSummary } from "../generated/api";
import type { OpenSheet } from "../screens/sheets";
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

export function Games({ openSheet, onPlay }: Props): JSX.Element {
  const [page, setPage] = useState<{ games: GameSummary[]; next: string | null } | null>(null);
  const [fault, attempt] = useAttempt();
  const end = useRef<HTMLDivElement>(null);
  const next = page?.next;

  useLayoutEffect(() => attempt(listGames(null).then(setPage)), []);
  useLayoutEffect(() => {
    if (!next || !end.current) return undefined;
    const observer = new IntersectionObserver((sightings) => {
      if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      const append = (more: NonNullable<typeof page>): void =>
        setPage((now) => ({ ...more, games: [...(now?.games ?? []), ...more.games] }));
      attempt(listGames(next).then(append));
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
            <Row key={game.id} {...{ game, openSheet, onPlay, attempt }} />
          ))}
        </ul>
        <div ref={end} class="list-end" />
      </div>
      <p class="trouble" role="alert">
        {fault}
      </p>
      <div class="offers">
        <Button label={text.library.import.title} onPress={(by) => openSheet("import", by)} />
        <Button
          label={words.exportAll}
          disabled={!page?.games.length}
          onPress={(by) => openSheet("export", by, {})}
        />
      </div>
    </div>
  );
}

function Row(props: Props & { game: GameSummary; attempt: Attempt }): JSX.Element {
  const { game, openSheet, onPlay, attempt } = props;
  const [deleted, setDeleted] = useState(false);
  const toggle = (): void =>
    attempt(
      library({ type: deleted ? "restore" : "delete", game: game.id }).then(() =>
        setDeleted(!deleted),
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
          onClick={(e) => openSheet("replay", e.currentTarget, { game: game.id })}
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
