// The questions before a game is given up, or put aside while its clock runs.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Action, GameView } from "../generated/api";
import { shortName } from "../names";
import { nameOf, other, you } from "../seats";
import { act } from "../service";
import { Question } from "../widgets/Question";
import { t } from "../words";

interface Props {
  game: GameView;
  about: "resign" | "later";
  onStay: () => void;
  onDone: () => void;
}

function wording({ game, about }: Props): { consequence: string; yes: string; action: Action } {
  const { remote } = game;
  if (about === "later") {
    return {
      consequence: t("nearby-later-warning"),
      yes: t("nearby-later-leave"),
      action: { type: "leave" },
    };
  }
  // While the friend is not at the game, it can only be ended without a result.
  if (remote && remote.whereabouts !== "here") {
    const consequence = t("nearby-resign-abandoning", { who: shortName(remote.name) });
    return { consequence, yes: t("nearby-resign-abandon"), action: { type: "abandon" } };
  }
  // Of two people on one device, the one to move resigns.
  const side = you(game) ?? game.board.turn;
  const winner = nameOf(game, other(side));
  const consequence = you(game)
    ? t("resign-you", { winner })
    : t("resign-other", { loser: nameOf(game, side), winner });
  return { consequence, yes: t("resign-label"), action: { type: "resign" } };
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
  return <Question {...words} no={t("resign-stay")} onNo={onStay} onYes={confirm} />;
}
