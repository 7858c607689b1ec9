import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Character, GameView, Side } from "../generated/api";
import { you } from "../seats";
import { Spoken } from "../widgets/Spoken";
import { t } from "../words";
import { computerSide } from "./mood";
import { type Occasion, Remarks } from "./remarks";

const SHOWN_MS = 4500;

/** A character's speech bubble. The screen gives it a place off the board. */
export function Remark({
  game,
  enabled,
}: {
  game: GameView;
  enabled: boolean;
}): JSX.Element | null {
  const [{ character }, side] = [game.cast, computerSide(game)];
  if (!enabled || !character || !side || !you(game)) return null;
  return <Speaker key={game.id} game={game} character={character} side={side} />;
}

interface Props {
  game: GameView;
  character: Character;
  side: Side;
}

function Speaker({ game, character, side }: Props): JSX.Element {
  const [remarks] = useState(() => new Remarks(game, side));
  const [said, setSaid] = useState<Occasion | "otherGreeting" | null>(null);
  const line = said ? t(`cast-lines-${character}-${said}`) : "";
  useEffect(() => {
    const occasion = remarks.on(game);
    if (!occasion) return;
    const isOdd = game.id.charCodeAt(game.id.length - 1) % 2 === 1;
    setSaid(occasion === "greeting" && isOdd ? "otherGreeting" : occasion);
  }, [game]);
  useEffect(() => {
    const timer = setTimeout(() => setSaid(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [said]);
  return (
    <div class="speech" data-side={side}>
      <Spoken news={line && t("cast-says", { name: t(`cast-names-${character}`), line })} />
      {line && (
        <p key={line} class="bubble" aria-hidden="true">
          {line}
        </p>
      )}
    </div>
  );
}
