import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Prompt } from "../board/board";
import type { GameView, RemoteView } from "../generated/api";
import { shortName } from "../names";
import { Status } from "../screens/Status";
import { act, nearby } from "../service";
import { sounds } from "../sound";
import { Button } from "../widgets/buttons";
import { t } from "../words";

function news(
  { name, whereabouts, ourOffer, declined, offerNews }: RemoteView,
  prompt: Prompt,
  hasAccess: boolean,
): string | null {
  if (prompt === "confirmation" || prompt === "jumper") return null;
  if (whereabouts !== "here")
    return hasAccess
      ? t(`nearby-game-${whereabouts}`, { who: shortName(name) })
      : t("nearby-game-noAccess");
  if (ourOffer) return t(`nearby-game-asked-${ourOffer}`);
  if (offerNews) return t(`nearby-game-offerNews-${offerNews}`, { who: shortName(name) });
  return declined && t(`nearby-game-declined-${declined}`, { who: shortName(name) });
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
      <Status
        game={game}
        prompt={prompt}
        news={t("nearby-game-outOfTime", { who: shortName(name) })}
      >
        <Button primary label={t("nearby-game-claim")} onPress={claim} />
      </Status>
    );
  }
  if (offer && !longGone) {
    const answer = (accept: boolean) => (): unknown =>
      act(game.id, { type: "answer", offer, accept });
    return (
      <Status
        game={game}
        prompt={prompt}
        news={t(`nearby-game-asks-${offer}`, { who: shortName(name) })}
      >
        <Button label={t("nearby-game-no")} onPress={answer(false)} />
        <Button primary label={t("nearby-game-yes")} onPress={answer(true)} />
      </Status>
    );
  }
  return (
    <Status game={game} prompt={prompt} news={game.result ? null : news(remote, prompt, hasAccess)}>
      {longGone && (
        <Button
          label={t("nearby-game-meanwhile")}
          onPress={() => act(game.id, { type: "meanwhile" })}
        />
      )}
    </Status>
  );
}
