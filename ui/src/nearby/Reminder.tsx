import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameView, NearbyView, TickingView } from "../generated/api";
import { shortName } from "../names";
import { Clock } from "../screens/Clock";
import { nearby } from "../service";
import { Button, IconButton } from "../widgets/buttons";
import { t } from "../words";

/** News of the nearby games that are not on the screen, or of why this one is. */
export function Reminder({ view, game }: { view: NearbyView; game: GameView }): JSX.Element | null {
  const { ticking, waiting, ended } = view;
  const { remote } = game;
  if (remote?.resumed) {
    const why = t(game.result ? "nearby-game-resumedEnd" : "nearby-game-resumed", {
      who: shortName(remote.name),
    });
    return <Bar key={game.id} news={why} />;
  }
  if (ticking?.ourTurn) return <RunningClock {...ticking} />;
  if (remote) return null;
  if (ended && !waiting) {
    const dismiss = (): unknown => nearby({ type: "dismissEnded", game: ended.game });
    return (
      <Bar
        key={ended.game}
        news={t("nearby-game-hasEnded", { who: shortName(ended.name) })}
        onDismiss={dismiss}
      >
        <Continue game={ended.game} label={t("nearby-game-show")} />
      </Bar>
    );
  }
  if (ticking) return <RunningClock {...ticking} />;
  return (
    waiting && (
      <Bar
        key={`waiting ${waiting.game}`}
        news={t("nearby-game-waitsForYou", { who: shortName(waiting.name) })}
      >
        <Continue game={waiting.game} label={t("nearby-list-continue")} />
      </Bar>
    )
  );
}

function RunningClock({ game, name, clock, turn, ourTurn, canClaim }: TickingView): JSX.Element {
  const theirs = canClaim ? "nearby-game-outOfTime" : "nearby-game-theirClock";
  const news = t(ourTurn ? "nearby-game-yourClock" : theirs, { who: shortName(name) });
  return (
    <Bar key={game + news} news={news} stays={ourTurn}>
      <Clock clock={clock} side={turn} />
      <Continue game={game} label={t("nearby-list-continue")} />
    </Bar>
  );
}

function Continue({ game, label }: { game: string; label: string }): JSX.Element {
  return <Button primary label={label} onPress={() => nearby({ type: "continue", game })} />;
}

interface BarProps {
  news: string;
  /** It can't be dismissed. */
  stays?: boolean;
  onDismiss?: () => void;
  children?: ComponentChildren;
}

function Bar({ news, stays, onDismiss, children }: BarProps): JSX.Element | null {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  const dismiss = onDismiss ?? ((): void => setDismissed(true));
  return (
    <div class="notice reminder">
      <p role="alert">{news}</p>
      {children}
      {!stays && <IconButton icon="close" label={t("notices-dismiss")} onPress={dismiss} />}
    </div>
  );
}
