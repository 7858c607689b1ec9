import type { JSX } from "preact";
import type { Action, GameView } from "../generated/api";
import { RemoteActions } from "../nearby/RemoteActions";
import type { OpenSheet, Route } from "../route";
import { isParty } from "../seats";
import { act } from "../service";
import { Tile } from "../widgets/buttons";
import { t } from "../words";

interface Props {
  game: GameView;
  openSheet: OpenSheet;
  onDone: () => void;
}

/** What the menu can do to the game on the screen. After its end, Rematch is on the end card. */
export function GameActions({ game, openSheet, onDone }: Props): JSX.Element {
  const { remote, result } = game;
  const doing = (action: Action) => (): void => {
    act(game.id, action);
    onDone();
  };
  const opening = (route: Route) => (button: HTMLElement) => openSheet(route, button);
  const subject = { type: "game", game: game.id, plies: null } as const;
  return (
    <div class="actions">
      {remote && <RemoteActions {...{ game, remote, doing, openSheet }} />}
      {!remote && !result && (
        <Tile icon="swap" label={t("end-rematch")} onPress={doing({ type: "rematch" })} />
      )}
      {!remote && game.canResign && (
        <Tile icon="flag" label={t("resign-label")} onPress={opening({ type: "resign" })} />
      )}
      {isParty(game) && (
        <Tile
          icon="note"
          label={t("party-replay")}
          onPress={opening({ type: "study", subject, tab: "notes" })}
        />
      )}
      {!isParty(game) && result && game.board.lastMove && (
        <Tile
          icon="graph"
          label={t("study-review-title")}
          onPress={opening({ type: "study", subject, tab: "review" })}
        />
      )}
      {!isParty(game) && (!remote || result) && (
        <>
          <Tile
            icon="analyse"
            label={t("study-analyse")}
            onPress={opening({ type: "study", subject, tab: "engine" })}
          />
          <Tile
            icon="edit"
            label={t("editor-title")}
            onPress={opening({ type: "editor", fen: game.fen })}
          />
        </>
      )}
    </div>
  );
}
