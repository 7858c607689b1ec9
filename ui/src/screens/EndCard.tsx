import type { JSX } from "preact";
import { ratingChange } from "../coach/text";
import type { Action, GameView, Reason, ResultView } from "../generated/api";
import { StageOffers, stageVerdict } from "../journey/InStage";
import { Ranking } from "../party/Ranking";
import { SharePicture } from "../picture/SharePicture";
import type { OpenSheet } from "../route";
import { isParty, nameOf, other, SIDES, winners, wonHere, you } from "../seats";
import { act } from "../service";
import { Button } from "../widgets/buttons";
import { Icon } from "../widgets/Icon";
import { Drop } from "../widgets/MiniBoard";
import { t } from "../words";

const CONFETTI = 24;
/** After these the pieces say nothing of the result. */
const CUT_SHORT: Reason[] = ["resigned", "outOfTime", "drawAgreed", "abandoned"];
/** These the board shows by itself, which leaves their line to the places of a party. */
const PLAIN_TO_SEE: Reason[] = ["boardFull", "wipeOut"];

function headline(game: GameView, result: ResultView): string {
  const [winner, shares] = winners(result);
  if (!winner) return result.reason === "abandoned" ? t("end-noResult") : t("end-draw");
  if (shares) return t("party-sharedWin");
  return winner === you(game) ? t("end-youWin") : t("end-wins", { name: nameOf(game, winner) });
}

function why(game: GameView, { winner, reason }: ResultView): string {
  const loser = other(winner ?? "red");
  const blames = reason === "wipeOut" || reason === "resigned" || reason === "outOfTime";
  if (blames && loser === you(game)) return t(`end-yours-${reason}`);
  return t(`end-reasons-${reason}`, { loser: nameOf(game, loser) });
}

function verdict(game: GameView, result: ResultView): ReturnType<typeof stageVerdict> {
  const [best, won, stop] = [winners(result), wonHere(game, result), game.remote?.stop];
  const drops = (best.length > 0 ? best : SIDES).map((side) => <Drop key={side} side={side} />);
  return {
    won,
    emblem: won ? <Icon name="trophy" /> : drops,
    headline: headline(game, result),
    detail: stop ? t(`nearby-stops-${stop}`) : why(game, result),
  };
}

/** The last is the likeliest. */
function nextGames(game: GameView): { label: string; action: Action }[] {
  const offer = (type: "rematch" | "easierLevel" | "nextLevel") => ({
    label: t(`end-${type}`),
    action: { type },
  });
  if (game.remote) {
    return [{ label: t("nearby-game-leave"), action: { type: "leave" } }, offer("rematch")];
  }
  if (game.easierLevel !== null) return [offer("rematch"), offer("easierLevel")];
  return game.nextLevel === null ? [offer("rematch")] : [offer("rematch"), offer("nextLevel")];
}

interface Props {
  game: GameView;
  result: ResultView;
  openSheet: OpenSheet;
  /** In place of the usual buttons. */
  offers?: JSX.Element | undefined;
}

/** It takes the status line's place, so it never covers the board. */
export function EndCard({ game, result, openSheet, offers }: Props): JSX.Element {
  const { winner, places, reason } = result;
  const first = winner ?? "red";
  const { won, emblem, headline, detail } = game.stage
    ? stageVerdict(game.stage)
    : verdict(game, result);
  return (
    <section class="end-card" data-won={won}>
      {won && <Confetti />}
      <div class="verdict" role="alert">
        {emblem}
        <div>
          <h2>{headline}</h2>
          {places && <Ranking game={game} places={places} />}
          {!(places && PLAIN_TO_SEE.includes(reason)) && <p>{detail}</p>}
        </div>
        <span class="figures">
          {!places && !CUT_SHORT.includes(reason) && (
            <b class="score">
              {t("end-score", {
                first: game.board.counts[first],
                second: game.board.counts[other(first)],
              })}
            </b>
          )}
          {game.rating && <small>{ratingChange(game.rating)}</small>}
        </span>
      </div>
      <div class="offers">{offers ?? <Offers game={game} openSheet={openSheet} />}</div>
    </section>
  );
}

function Confetti(): JSX.Element {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, index) => {
        // Steps that share no factor with their range scatter the pieces evenly.
        const style = {
          "--across": (index + 0.5) / CONFETTI,
          "--height": ((index * 7) % 11) / 10,
          "--hue": (index * 137) % 360,
        };
        return <i key={index} style={style} />;
      })}
    </div>
  );
}

function Offers({ game, openSheet }: Pick<Props, "game" | "openSheet">): JSX.Element {
  if (game.stage) return <StageOffers game={game} stage={game.stage} openSheet={openSheet} />;
  return (
    <>
      <SharePicture game={game} />
      {game.board.lastMove && (
        <Button
          label={t(isParty(game) ? "party-replay" : "study-review-title")}
          onPress={(button) =>
            openSheet(
              {
                type: "study",
                subject: { type: "game", game: game.id, plies: null },
                tab: "review",
              },
              button,
            )
          }
        />
      )}
      {nextGames(game).map(({ label, action }, index, all) => (
        <Button
          key={label}
          label={label}
          primary={index === all.length - 1}
          onPress={() => act(game.id, action)}
        />
      ))}
    </>
  );
}
