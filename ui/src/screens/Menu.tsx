import type { JSX } from "preact";
import type { Action, State } from "../generated/api";
import { RemoteActions } from "../nearby/RemoteActions";
import type { OpenSheet, Route } from "../route";
import { act, send } from "../service";
import { OwnEngine } from "../study/OwnEngine";
import { text } from "../text";
import { Button, Tile } from "../widgets/buttons";
import { Choice } from "../widgets/fields";
import { Options } from "./Options";

interface Props {
  state: State;
  openSheet: OpenSheet;
  onDone: () => void;
}

/** The options lie open here, so that each is two taps from the game. */
export function Menu({ state, openSheet, onDone }: Props): JSX.Element {
  const { menu, coach } = text;
  const { game, options, desktop } = state;
  const { preferences } = options;
  // While a broken link stops the clocks, nothing here may show the position either.
  const boardHidden = !!game.clock?.pauseLeft;
  const doing = (action: Action) => (): void => {
    act(game.id, action);
    onDone();
  };
  const opening = (route: Route) => (button: HTMLElement) => openSheet(route, button);
  const subject = { type: "game", game: game.id, plies: null } as const;

  return (
    <div class="sheet-body menu">
      <div class="actions">
        {game.remote ? (
          <RemoteActions game={game} remote={game.remote} doing={doing} openSheet={openSheet} />
        ) : (
          <>
            <Tile
              icon="redo"
              label={menu.redo}
              disabled={!game.canRedo}
              onPress={doing({ type: "redo" })}
            />
            <Tile icon="swap" label={menu.rematch} onPress={doing({ type: "rematch" })} />
            <Tile
              icon="flag"
              label={menu.resign}
              disabled={!game.canResign}
              onPress={opening({ type: "resign" })}
            />
          </>
        )}
        <Tile icon="help" label={menu.rules} onPress={opening({ type: "rules" })} />
      </div>
      <div class="actions">
        <Tile icon="puzzle" label={coach.puzzles.title} onPress={opening({ type: "puzzles" })} />
        <Tile
          icon="analyse"
          label={text.study.analyse}
          disabled={!!game.remote && !game.result}
          onPress={opening({ type: "study", subject, tab: "engine" })}
        />
        <Tile
          icon="graph"
          label={text.study.review.title}
          disabled={!game.result || !game.board.lastMove}
          onPress={opening({ type: "study", subject, tab: "review" })}
        />
        <Tile icon="bars" label={coach.progress.title} onPress={opening({ type: "progress" })} />
      </div>
      <div class="actions">
        <Tile
          icon="games"
          label={text.library.games.title}
          disabled={boardHidden}
          onPress={opening({ type: "games" })}
        />
        <Tile
          icon="edit"
          label={text.library.editor.title}
          disabled={boardHidden}
          onPress={opening({ type: "editor", fen: game.fen })}
        />
        <Tile
          icon="bring"
          label={text.library.import.title}
          onPress={opening({ type: "import" })}
        />
        <Tile
          icon="share"
          label={text.library.export.title}
          disabled={boardHidden}
          onPress={opening({ type: "export", games: [game.id], fen: game.fen })}
        />
      </div>
      <Options preferences={preferences} haptics={!desktop} />
      {desktop && (
        <Choice
          label={menu.displaySize}
          options={menu.displaySizes}
          value={preferences.displaySize}
          onChange={(displaySize) =>
            send({ type: "setPreferences", preferences: { ...preferences, displaySize } })
          }
        />
      )}
      {desktop && <OwnEngine name={options.engine} />}
      <Button label={text.about.title} onPress={opening({ type: "about" })} />
    </div>
  );
}
