import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Character, GameView, Side } from "../generated/api";
import { you } from "../seats";
import { Spoken } from "../widgets/Spoken";
import { computerSide } from "./mood";
import { Remarks } from "./remarks";
import { cast } from "./text";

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
  const [line, setLine] = useState("");
  useEffect(() => {
    const occasion = remarks.on(game);
    if (!occasion) return;
    const lines = cast.lines[character][occasion];
    setLine(lines[game.id.charCodeAt(game.id.length - 1) % lines.length] ?? "");
  }, [game]);
  useEffect(() => {
    const timer = setTimeout(() => setLine(""), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [line]);
  return (
    <div class="speech" data-side={side}>
      <Spoken news={line && cast.says(character, line)} />
      {line && (
        <p key={line} class="bubble" aria-hidden="true">
          {line}
        </p>
      )}
    </div>
  );
}
