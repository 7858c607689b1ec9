import type { JSX } from "preact";
import type { GameView } from "../generated/api";
import { nameOf, other, you } from "../seats";
import { act } from "../service";
import { text } from "../text";
import { Question } from "../widgets/Question";

interface Props {
  game: GameView;
  onStay: () => void;
  onDone: () => void;
}

/** For a game on this device. Of two people, the one to move resigns. */
export function Resign({ game, onStay, onDone }: Props): JSX.Element {
  const side = you(game) ?? game.board.turn;
  const winner = nameOf(game, other(side));
  const words = text.resign;
  // It closes first, as a screen reader would miss a result that comes under a sheet.
  const resign = (): void => {
    onDone();
    act(game.id, { type: "resign" });
  };
  return (
    <Question
      consequence={you(game) ? words.you(winner) : words.side(side, winner)}
      no={words.stay}
      yes={text.menu.resign}
      onNo={onStay}
      onYes={resign}
    />
  );
}
