// What the menu offers in a nearby game.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Action, GameView, RemoteView } from "../generated/api";
import type { OpenSheet } from "../screens/sheets";
import { act } from "../service";
import { text } from "../text";
import { Button, Tile } from "../widgets/buttons";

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
        onPress={(by) => openSheet("resign", by)}
      />
      <Tile
        icon="later"
        label={game.result ? words.game.leave : words.game.later}
        onPress={
          game.clock && !game.result ? (by) => openSheet("later", by) : doing({ type: "leave" })
        }
      />
      <Tile icon="shield" label={words.details.title} onPress={(by) => openSheet("details", by)} />
    </>
  );
}

interface QuestionProps {
  game: GameView;
  onStay: () => void;
  onDone: () => void;
}

/** Unlike against the computer, it can't be undone, so it is asked twice. */
export function Resign({ game, onStay, onDone }: QuestionProps): JSX.Element {
  const { resign } = words;
  const [name, here] = [game.remote?.name ?? "", game.remote?.whereabouts === "here"];
  const over = game.result !== null;
  useLayoutEffect(() => {
    if (over) onDone();
  }, [over]);
  return (
    <div class="sheet-body">
      <p>{(here ? resign.resigning : resign.abandoning)(name)}</p>
      <div class="offers">
        <Button label={resign.stay} onPress={onStay} />
        <Button
          primary
          label={here ? text.menu.resign : resign.abandon}
          onPress={() => act(game.id, { type: here ? "resign" : "abandon" })}
        />
      </div>
    </div>
  );
}

/** Asked before a game with clocks is put aside. */
export function Later({ game, onStay, onDone }: QuestionProps): JSX.Element {
  const leave = (): void => {
    act(game.id, { type: "leave" });
    onDone();
  };
  return (
    <div class="sheet-body">
      <p>{words.later.warning}</p>
      <div class="offers">
        <Button label={words.later.leave} onPress={leave} />
        <Button primary label={words.resign.stay} onPress={onStay} />
      </div>
    </div>
  );
}
