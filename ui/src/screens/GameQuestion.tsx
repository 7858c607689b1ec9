// The questions before a game is given up, or put aside while its clock runs.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Action, GameView } from "../generated/api";
import { nameOf, other, you } from "../seats";
import { act } from "../service";
import { text } from "../text";
import { Question } from "../widgets/Question";

interface Props {
  game: GameView;
  about: "resign" | "later";
  onStay: () => void;
  onDone: () => void;
}

function wording({ game, about }: Props): { consequence: string; yes: string; action: Action } {
  const { later, resign } = text.nearby;
  const { remote } = game;
  if (about === "later") {
    return { consequence: later.warning, yes: later.leave, action: { type: "leave" } };
  }
  // While the friend is not at the game, it can only be ended without a result.
  if (remote && remote.whereabouts !== "here") {
    const consequence = resign.abandoning(remote.name);
    return { consequence, yes: resign.abandon, action: { type: "abandon" } };
  }
  // Of two people on one device, the one to move resigns.
  const side = you(game) ?? game.board.turn;
  const winner = nameOf(game, other(side));
  const consequence = you(game)
    ? text.resign.you(winner)
    : text.resign.other(nameOf(game, side), winner);
  return { consequence, yes: text.resign.label, action: { type: "resign" } };
}

export function GameQuestion(props: Props): JSX.Element {
  const { game, onStay, onDone } = props;
  const { action, ...words } = wording(props);
  const endedNearby = !!game.remote && !!game.result;
  useLayoutEffect(() => {
    if (endedNearby) onDone();
  }, [endedNearby]);
  // It closes first, as a screen reader would miss a result that comes under a sheet.
  const confirm = (): void => {
    onDone();
    act(game.id, action);
  };
  return <Question {...words} no={text.resign.stay} onNo={onStay} onYes={confirm} />;
}
