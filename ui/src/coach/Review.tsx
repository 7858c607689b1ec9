import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Advice } from "../board/advice";
import type { ReplayView, ReviewView, SlipView } from "../generated/api";
import { MoveList } from "../library/MoveList";
import { ReplayBoard } from "../library/ReplayBoard";
import { ownSide } from "../library/summary";
import { usePosition, useReplay } from "../library/useReplay";
import type { OpenSheet } from "../route";
import { other, SIDES } from "../seats";
import { coach, review as fetchReview } from "../service";
import { text } from "../text";
import { Button } from "../widgets/buttons";
import { Drop } from "../widgets/MiniBoard";
import type { Attempt } from "../widgets/useAttempt";
import { AnalyseButton } from "./AnalyseButton";
import { Graph } from "./Graph";
import type { StudyProps } from "./StudyBoard";

const words = text.coach.review;

interface Props extends StudyProps {
  game: string;
  /** Whether another sheet lies over it. */
  covered: boolean;
  openSheet: OpenSheet;
  onCancel: () => void;
}

export function Review(props: Props): JSX.Element {
  const { state, game, openSheet } = props;
  const { view, at, go, error, attempt } = useReplay(game, props.covered);
  const percent = state.review?.game === game ? state.review.percent : 0;
  const review = useReview(game, percent === 100, attempt);
  // A weak move is shown on the board that it was made on, beside the better one.
  const slip = review?.slips.find(({ plies }) => plies === at - 1);
  const shown = usePosition(view, slip?.plies ?? at, attempt);
  const marked = useMemo(() => view && withMarks(view, review), [view, review]);

  const own = view && ownSide(view.summary);
  const turningPoints = (review?.slips ?? []).filter(
    (it) => it.turningPoint && (!own || it.played.side === own),
  );
  const next = turningPoints.find(({ plies }) => plies >= at) ?? turningPoints[0];
  return (
    <div class="review workbench" data-coordinates="true">
      <Accuracy review={review} />
      <ReplayBoard
        shown={shown}
        animated={props.animated}
        advice={shown?.plies === slip?.plies ? arrows(slip) : {}}
      />
      <div class="panel">
        {marked && <MoveList view={marked} at={at} onChoose={go} />}
        <p class={error ? "remark trouble" : "remark"} role="status">
          {error ||
            (!review
              ? words.progress
              : slip
                ? verdict(slip)
                : words.chances(review.chances[at] ?? 50))}
        </p>
        {review ? (
          <Graph review={review} turningPoints={turningPoints} at={at} onChoose={go} />
        ) : (
          <div class="graph">
            <progress max={100} value={percent} aria-label={words.progress} />
          </div>
        )}
      </div>
      <div class="offers">
        <AnalyseButton
          disabled={!review}
          subject={{ type: "game", game, plies: slip?.plies ?? at }}
          openSheet={openSheet}
        />
        <Button
          label={text.coach.tryAgain}
          disabled={!slip}
          onPress={(button) =>
            slip && openSheet({ type: "retry", game, plies: slip.plies }, button)
          }
        />
        <Button
          primary={!!next}
          label={review ? words.next : words.cancel}
          disabled={!!review && !next}
          onPress={review ? () => next && go(next.plies + 1) : props.onCancel}
        />
      </div>
    </div>
  );
}

/** Asking starts it, and asking again when it is ready gives it. */
function useReview(game: string, ready: boolean, attempt: Attempt): ReviewView | null {
  const [review, setReview] = useState<ReviewView | null>(null);
  useLayoutEffect(() => {
    if (!review) attempt(fetchReview(game).then((found) => found && setReview(found)));
  }, [game, ready]);
  useLayoutEffect(() => () => void coach({ type: "stopReview", game }), [game]);
  return review;
}

function withMarks(view: ReplayView, review: ReviewView | null): ReplayView {
  const signs = new Map(review?.slips.map(({ plies, mark }) => [plies, words.signs[mark]]));
  return {
    ...view,
    plies: view.plies.map((ply, index) => ({ ...ply, mark: signs.get(index) ?? null })),
  };
}

function arrows(slip: SlipView | undefined): Advice {
  if (!slip) return {};
  return {
    arrows: [
      { move: slip.played, kind: "weak" },
      { move: slip.better, kind: "best" },
    ],
  };
}

function verdict({ played, better, mark, cause, chances }: SlipView): string {
  const why = cause ? words.cause(cause, other(played.side)) : words.marks[mark];
  return `${text.coach.notation(played)}${words.signs[mark]} ${why} (${words.fall(chances)}). ${words.better(better)}`;
}

function Accuracy({ review }: { review: ReviewView | null }): JSX.Element {
  return (
    <div class="caption">
      <span class="about">
        <b>{words.accuracy}</b>
      </span>
      {SIDES.map((side) => {
        const percent = words.percent(review?.accuracy[side] ?? null);
        return (
          <b key={side} class="tally" role="img" aria-label={words.accuracyOf(side, percent)}>
            <Drop side={side} />
            {percent}
          </b>
        );
      })}
    </div>
  );
}
