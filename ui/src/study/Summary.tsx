// What a review opens on: where the game turned, the costliest moves, and what to practise.

import type { JSX } from "preact";
import { placeOf } from "../board/geometry";
import type { ReviewView, Side, SlipView } from "../generated/api";
import { ownSide } from "../library/summary";
import type { OpenSheet } from "../route";
import { SIDES } from "../seats";
import { text } from "../text";
import { Button } from "../widgets/buttons";
import { Drop, MiniBoard } from "../widgets/MiniBoard";
import { reasonFor } from "./Review";
import type { Opened } from "./useNotes";

const words = text.study.review;

interface Props {
  opened: Opened;
  review: ReviewView;
  openSheet: OpenSheet;
  onLeave: () => void;
}

export function Summary({ opened, review, openSheet, onLeave }: Props): JSX.Element {
  const { notes, mainLine, ask } = opened;
  const own = ownSide(notes.summary);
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
        <h3 class="label">{own ? words.ownCostliest : words.costliest(side)}</h3>
        {slips.length === 0 && <p>{words.flawless}</p>}
        {slips.map((slip) => (
          <button key={slip.plies} type="button" class="entry" onClick={() => go(slip.plies + 1)}>
            <Picture slip={slip} />
            <span class="about">
              <b>{`${words.move(mainLine[slip.plies + 1]?.number ?? 0)} · ${words.fall(slip.chances)}`}</b>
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
          {review.slide ? words.slide(review.slide, own) : words.stayedOpen}
        </p>
        <div class="caption">
          <span class="about label">{words.accuracy}</span>
          {SIDES.map((side) => {
            const percent = words.percent(review.sides[side].accuracy);
            return (
              <b key={side} class="tally" role="img" aria-label={words.accuracyOf(side, percent)}>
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
            label={words.practise(text.coach.themes[theme].name)}
            onPress={(button) => openSheet({ type: "practice", theme }, button)}
          />
        )}
        <Button primary label={words.walk} onPress={() => go(0)} />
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
