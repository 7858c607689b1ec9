import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Prompt } from "../board/board";
import type { GameView, RemoteView } from "../generated/api";
import { Status } from "../screens/Status";
import { act, nearby } from "../service";
import { sounds } from "../sound";
import { text } from "../text";
import { Button } from "../widgets/buttons";

const words = text.nearby.game;

function news(
  { name, whereabouts, ourOffer, declined, offerNews }: RemoteView,
  prompt: Prompt,
  hasAccess: boolean,
): string | null {
  if (prompt === "confirmation" || prompt === "jumper") return null;
  if (whereabouts !== "here") return hasAccess ? words[whereabouts](name) : words.noAccess;
  if (ourOffer) return words.asked[ourOffer];
  if (offerNews) return words.offerNews[offerNews](name);
  return declined && words.declined[declined](name);
}

interface Props {
  game: GameView;
  remote: RemoteView;
  prompt: Prompt;
  hasAccess: boolean;
}

/** The status line of a nearby game: also the opponent's questions, and where they have gone. */
export function RemoteStatus({ game, remote, prompt, hasAccess }: Props): JSX.Element {
  const { name, longGone, theirOffer: offer } = remote;
  useLayoutEffect(() => {
    if (offer) sounds.ask();
  }, [offer]);

  if (remote.canClaim) {
    const claim = (): unknown => nearby({ type: "claimWin", game: game.id });
    return (
      <Status game={game} prompt={prompt} news={words.outOfTime(name)}>
        <Button primary label={words.claim} onPress={claim} />
      </Status>
    );
  }
  if (offer && !longGone) {
    const answer = (accept: boolean) => (): unknown =>
      act(game.id, { type: "answer", offer, accept });
    return (
      <Status game={game} prompt={prompt} news={words.asks[offer](name)}>
        <Button label={words.no} onPress={answer(false)} />
        <Button primary label={words.yes} onPress={answer(true)} />
      </Status>
    );
  }
  return (
    <Status game={game} prompt={prompt} news={game.result ? null : news(remote, prompt, hasAccess)}>
      {longGone && (
        <Button label={words.meanwhile} onPress={() => act(game.id, { type: "meanwhile" })} />
      )}
    </Status>
  );
}
