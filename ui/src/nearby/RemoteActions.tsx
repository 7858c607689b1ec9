// What the menu offers in a nearby game.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Action, GameView, RemoteView } from "../generated/api";
import type { OpenSheet } from "../route";
import { act } from "../service";
import { text } from "../text";
import { Tile } from "../widgets/buttons";
import { Question } from "../widgets/Question";

const words = text.nearby;

interface Props {
  game: GameView;
  remote: RemoteView;
  doing: (action: Action) => () => void;
  openSheet: OpenSheet;
}

export function RemoteActions({ game, remote, doing, openSheet }: Props): JSX.Element {
  return (
    <>
      <Tile
        icon="draw"
        label={words.game.offerDraw}
        disabled={!remote.canOfferDraw}
        onPress={doing({ type: "offerDraw" })}
      />
      <Tile
        icon="flag"
        label={remote.whereabouts === "here" ? text.menu.resign : words.game.abandon}
        disabled={!game.canResign}
        onPress={(button) => openSheet({ type: "resign" }, button)}
      />
      <Tile
        icon="later"
        label={game.result ? words.game.leave : words.game.later}
        onPress={
          game.clock && !game.result
            ? (button) => openSheet({ type: "later" }, button)
            : doing({ type: "leave" })
        }
      />
      <Tile
        icon="shield"
        label={words.details.title}
        onPress={(button) => openSheet({ type: "details" }, button)}
      />
    </>
  );
}

interface QuestionProps {
  game: GameView;
  onStay: () => void;
  onDone: () => void;
}

/** While the friend is not at the game, it can only be ended without a result. */
export function ResignNearby({ game, onStay, onDone }: QuestionProps): JSX.Element {
  const { resign } = words;
  const name = game.remote?.name ?? "";
  const here = game.remote?.whereabouts === "here";
  useCloseAtEnd(game, onDone);
  // It closes first, as a screen reader would miss a result that comes under a sheet.
  const end = (): void => {
    onDone();
    act(game.id, { type: here ? "resign" : "abandon" });
  };
  return (
    <Question
      consequence={(here ? resign.resigning : resign.abandoning)(name)}
      no={resign.stay}
      yes={here ? text.menu.resign : resign.abandon}
      onNo={onStay}
      onYes={end}
    />
  );
}

/** Asked before a game with clocks is put aside. */
export function LeaveQuestion({ game, onStay, onDone }: QuestionProps): JSX.Element {
  useCloseAtEnd(game, onDone);
  const leave = (): void => {
    onDone();
    act(game.id, { type: "leave" });
  };
  return (
    <Question
      consequence={words.later.warning}
      no={words.resign.stay}
      yes={words.later.leave}
      onNo={onStay}
      onYes={leave}
    />
  );
}

function useCloseAtEnd(game: GameView, close: () => void): void {
  const over = game.result !== null;
  useLayoutEffect(() => {
    if (over) close();
  }, [over]);
}
