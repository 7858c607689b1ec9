import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameView } from "../generated/api";
import type { OpenSheet } from "../route";
import { isParty, other } from "../seats";
import { Move, showCurrent } from "../widgets/Move";
import { t } from "../words";

/** As in game.css. */
const ROOMY = matchMedia(
  "(min-aspect-ratio: 5 / 4) and (min-width: 34rem) and (min-height: 40rem)",
);

/** The game so far, beside the board. A phone has no room for it, and is spared the work. */
export function PlayedMoves({
  game,
  openSheet,
}: {
  game: GameView;
  openSheet: OpenSheet;
}): JSX.Element | null {
  const [hasRoom, setHasRoom] = useState(() => ROOMY.matches);
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const follow = (): void => setHasRoom(ROOMY.matches);
    ROOMY.addEventListener("change", follow);
    return () => ROOMY.removeEventListener("change", follow);
  }, []);
  useLayoutEffect(() => showCurrent(list.current), [game.moves.text, hasRoom]);
  if (!hasRoom) return null;

  const { skipped, number, side, movers } = game.moves;
  const inParty = isParty(game);
  const moves = game.clock?.pauseLeft ? [] : game.moves.text.split(" ").filter(Boolean);
  const open = (plies: number) => (button: HTMLElement) =>
    openSheet(
      { type: "study", subject: { type: "game", game: game.id, plies }, tab: "notes" },
      button,
    );
  return (
    <nav class="moves played" aria-label={t("study-moves")} ref={list}>
      {moves.map((move, index) => (
        <Move
          key={index}
          text={move}
          number={number + (inParty ? index : Math.floor((index + (side === "red" ? 0 : 1)) / 2))}
          side={movers[index] ?? (index % 2 === 0 ? side : other(side))}
          inParty={inParty}
          numbered={index === 0}
          current={index === moves.length - 1}
          onPress={open(skipped + index + 1)}
        />
      ))}
    </nav>
  );
}
