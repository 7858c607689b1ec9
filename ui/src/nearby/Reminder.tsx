import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { NearbyView } from "../generated/api";
import { nearby } from "../service";
import { text } from "../text";
import { Button, IconButton } from "../widgets/buttons";

const words = text.nearby.game;

/** News of a nearby game that is not on the screen: the friend is back at it, or it has ended. */
export function Reminder({ view }: { view: NearbyView }): JSX.Element | null {
  const about = view.waiting ?? view.ended;
  if (!about) return null;
  const [news, label] = view.waiting
    ? [words.waitsForYou(about.name), text.nearby.list.continue]
    : [words.hasEnded(about.name), words.show];
  return <Bar key={about.game + news} game={about.game} news={news} label={label} />;
}

function Bar(props: { game: string; news: string; label: string }): JSX.Element | null {
  const { game, news, label } = props;
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  return (
    <div class="notice reminder">
      <p role="alert">{news}</p>
      <Button primary label={label} onPress={() => nearby({ type: "continue", game })} />
      <IconButton icon="close" label={text.notices.dismiss} onPress={() => setDismissed(true)} />
    </div>
  );
}
