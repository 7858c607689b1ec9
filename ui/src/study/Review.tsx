import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { SlipView } from "../generated/api";
import { ownSide } from "../library/summary";
import type { OpenSheet } from "../route";
import { other } from "../seats";
import { Button } from "../widgets/buttons";
import { t } from "../words";
import { Graph } from "./Graph";
import { causeText } from "./text";
import type { Opened } from "./useNotes";

export function slipAt({ notes, node, mainLine }: Opened): SlipView | undefined {
  return notes.review?.slips.find(({ plies }) => mainLine[plies + 1] === node);
}

export function reasonFor({ played, cause }: SlipView): string {
  return causeText(cause, other(played.side));
}

interface Props {
  opened: Opened;
  openSheet: OpenSheet;
  onSummary: () => void;
  onCancel: () => void;
}

export function Review({ opened, openSheet, onSummary, onCancel }: Props): JSX.Element {
  const { study, analysis, notes, node, mainLine, ask } = opened;
  const { review } = notes;
  useLayoutEffect(() => ask({ type: "review" }), [study.game.id, !review, mainLine.length]);
  if (!review) {
    const cancel = (): void => {
      ask({ type: "stopReview" });
      onCancel();
    };
    return (
      <>
        <p class="remark" role="status">
          {t("study-review-progress")}
        </p>
        <progress
          max={100}
          value={analysis.reviewing ?? 0}
          aria-label={t("study-review-progress")}
        />
        <Button label={t("study-review-cancel")} onPress={cancel} />
      </>
    );
  }

  const [slip, own, at] = [slipAt(opened), ownSide(notes.summary), mainLine.indexOf(node)];
  const slips = review.slips.filter(({ played }) => !own || played.side === own);
  const next = slips.find(({ plies }) => plies >= at) ?? slips[0];
  const go = (plies: number): void => ask({ type: "go", node: mainLine[plies]?.id ?? 0 });
  const chance = review.chances[at];
  const game = notes.summary.id;
  const verdict = slip
    ? `${reasonFor(slip)} ${t("study-review-better", { move: slip.better.jump ? slip.better.from + slip.better.to : slip.better.to })} (${t("study-review-fall", slip.chances)})`
    : chance === undefined
      ? ""
      : t("study-review-chances", { red: chance, blue: 100 - chance });
  return (
    <>
      <div class="remark" role="status">
        <p>{verdict}</p>
        {node.comment && (
          <p class="label" dir="auto">
            {node.comment}
          </p>
        )}
      </div>
      <Graph
        review={review}
        spots={slips}
        at={Math.max(at, 0)}
        valueText={t("study-at", {
          number: node.number,
          last: mainLine[mainLine.length - 1]?.number ?? 0,
        })}
        onChoose={go}
      />
      <div class="offers crowded">
        <Button label={t("study-review-summary")} onPress={onSummary} />
        <Button
          label={t("tryAgain")}
          disabled={!slip}
          onPress={(button) =>
            slip &&
            openSheet(
              { type: "retry", subject: { type: "retry", game, plies: slip.plies } },
              button,
            )
          }
        />
        <Button
          primary={!!next}
          label={t("study-review-next")}
          disabled={!next}
          onPress={() => next && go(next.plies + 1)}
        />
      </div>
    </>
  );
}
