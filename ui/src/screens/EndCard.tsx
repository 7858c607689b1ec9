import type { JSX } from "preact";
import type { Action, GameView, Reason, ResultView } from "../generated/api";
import { SharePicture } from "../picture/SharePicture";
import type { OpenSheet } from "../route";
import { nameOf, other, SIDES, wonHere, you } from "../seats";
import { act } from "../service";
import { text } from "../text";
import { Button } from "../widgets/buttons";
import { Icon } from "../widgets/Icon";
import { Drop } from "../widgets/MiniBoard";

const { end } = text;
const CONFETTI = 24;
/** After these the pieces say nothing of the result. */
const CUT_SHORT: Reason[] = ["resigned", "outOfTime", "drawAgreed", "abandoned"];

function headline(game: GameView, { winner, reason }: ResultView): string {
  if (!winner) return reason === "abandoned" ? end.noResult : end.draw;
  return winner === you(game) ? end.youWin : end.wins(nameOf(game, winner));
}

/** The last is the likeliest. */
function nextGames(game: GameView): { label: string; action: Action }[] {
  const offer = (type: "rematch" | "easierLevel" | "nextLevel") => ({
    label: end[type],
    action: { type },
  });
  if (game.remote) {
    return [{ label: text.nearby.game.leave, action: { type: "leave" } }, offer("rematch")];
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
  const { winner, reason } = result;
  const first = winner ?? "red";
  const won = wonHere(game, winner);
  const stop = game.remote?.stop;
  return (
    <section class="end-card" data-won={won}>
      {won && <Confetti />}
      <div class="verdict" role="alert">
        {won ? (
          <Icon name="trophy" />
        ) : (
          (winner ? [winner] : SIDES).map((side) => <Drop key={side} side={side} />)
        )}
        <div>
          <h2>{headline(game, result)}</h2>
          <p>{stop ? text.nearby.stops[stop] : end.reasons[reason](nameOf(game, other(first)))}</p>
        </div>
        <span class="figures">
          {!CUT_SHORT.includes(reason) && (
            <b class="score">
              {end.score(game.board.counts[first], game.board.counts[other(first)])}
            </b>
          )}
          {game.rating && <small>{text.coach.unrated.change(game.rating)}</small>}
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
  return (
    <>
      <SharePicture game={game} />
      {game.board.lastMove && (
        <Button
          label={text.study.review.title}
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
