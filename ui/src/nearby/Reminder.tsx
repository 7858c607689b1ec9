import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameView, NearbyView, TickingView } from "../generated/api";
import { Clock } from "../screens/Clock";
import { nearby } from "../service";
import { text } from "../text";
import { Button, IconButton } from "../widgets/buttons";

const words = text.nearby.game;

/** News of the nearby games that are not on the screen, or of why this one is. */
export function Reminder({ view, game }: { view: NearbyView; game: GameView }): JSX.Element | null {
  const { ticking, waiting, ended } = view;
  const { remote } = game;
  if (remote?.resumed) {
    const why = (game.result ? words.resumedEnd : words.resumed)(remote.name);
    return <Bar key={game.id} news={why} />;
  }
  if (ticking?.ourTurn) return <RunningClock {...ticking} />;
  if (remote) return null;
  if (ended && !waiting) {
    const dismiss = (): unknown => nearby({ type: "dismissEnded", game: ended.game });
    return (
      <Bar key={ended.game} news={words.hasEnded(ended.name)} onDismiss={dismiss}>
        <Continue game={ended.game} label={words.show} />
      </Bar>
    );
  }
  if (ticking) return <RunningClock {...ticking} />;
  return (
    waiting && (
      <Bar key={`waiting ${waiting.game}`} news={words.waitsForYou(waiting.name)}>
        <Continue game={waiting.game} label={text.nearby.list.continue} />
      </Bar>
    )
  );
}

function RunningClock({ game, name, clock, turn, ourTurn, canClaim }: TickingView): JSX.Element {
  const theirs = canClaim ? words.outOfTime : words.theirClock;
  const news = (ourTurn ? words.yourClock : theirs)(name);
  return (
    <Bar key={game + news} news={news} stays={ourTurn}>
      <Clock clock={clock} side={turn} />
      <Continue game={game} label={text.nearby.list.continue} />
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
      {!stays && <IconButton icon="close" label={text.notices.dismiss} onPress={dismiss} />}
    </div>
  );
}
