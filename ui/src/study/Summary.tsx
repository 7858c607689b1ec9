// What a review opens on: where the game turned, the costliest moves, and what to practise.

import type { JSX } from "preact";
import { placeOf } from "../board/geometry";
import type { ReviewView, Side, SlipView } from "../generated/api";
import { ownSide } from "../library/summary";
import type { OpenSheet } from "../route";
import { SIDES } from "../seats";
import { Button } from "../widgets/buttons";
import { Drop, MiniBoard } from "../widgets/MiniBoard";
import { t } from "../words";
import { reasonFor } from "./Review";
import { percentText, slideText } from "./text";
import type { Opened } from "./useNotes";

interface Props {
  opened: Opened;
  review: ReviewView;
  openSheet: OpenSheet;
  onLeave: () => void;
}

export function Summary({ opened, review, openSheet, onLeave }: Props): JSX.Element {
  const { notes, mainLine, ask } = opened;
  const own = SIDES.find((side) => side === ownSide(notes.summary));
  const theme = review.sides[own ?? review.slide?.loser ?? "red"].practise;
  const go = (plies: number): void => {
    ask({ type: "go", node: mainLine[plies]?.id ?? 0 });
    onLeave();
  };
  const costliest = (side: Side): JSX.Element => {
    const slips = review.sides[side].costliest.flatMap((plies) =>
      review.slips.filter((it) => it.plies === plies),
    );
    return (
      <section key={side}>
        <h3 class="label">
          {own ? t("study-review-ownCostliest") : t("study-review-costliest", { side })}
        </h3>
        {slips.length === 0 && <p>{t("study-review-flawless")}</p>}
        {slips.map((slip) => (
          <button key={slip.plies} type="button" class="entry" onClick={() => go(slip.plies + 1)}>
            <Picture slip={slip} />
            <span class="about">
              <b>{`${t("study-review-move", { number: mainLine[slip.plies + 1]?.number ?? 0 })} · ${t("study-review-fall", slip.chances)}`}</b>
              <small>{reasonFor(slip)}</small>
            </span>
          </button>
        ))}
      </section>
    );
  };
  return (
    <div class="summary">
      <div class="sheet-body">
        <p class="lead" role="status">
          {review.slide ? slideText(review.slide, own) : t("study-review-stayedOpen")}
        </p>
        <div class="caption">
          <span class="about label">{t("study-review-accuracy")}</span>
          {SIDES.map((side) => {
            const percent = percentText(review.sides[side].accuracy);
            return (
              <b
                key={side}
                class="tally"
                role="img"
                aria-label={t("study-review-accuracyOf", { side, percent })}
              >
                <Drop side={side} />
                {percent}
              </b>
            );
          })}
        </div>
        {(own ? [own] : SIDES).map(costliest)}
      </div>
      <div class="offers">
        {theme && (
          <Button
            label={t("study-review-practise", { theme: t(`themes-${theme}-name`) })}
            onPress={(button) => openSheet({ type: "practice", theme }, button)}
          />
        )}
        <Button primary label={t("study-review-walk")} onPress={() => go(0)} />
      </div>
    </div>
  );
}

/** The board after the move, with rings round the pieces that the reply takes. */
function Picture({ slip: { board, reply } }: { slip: SlipView }): JSX.Element {
  return (
    <MiniBoard board={board}>
      {reply?.captures.map((square) => {
        const { x, y } = placeOf(board, square);
        return <circle key={square} class="falls" cx={x} cy={y} r="0.5" />;
      })}
    </MiniBoard>
  );
}
