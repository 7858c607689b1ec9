import type { JSX } from "preact";
import type { ReviewView, SlipView } from "../generated/api";
import { t } from "../words";

interface Props {
  review: ReviewView;
  spots: SlipView[];
  /** The plies that have been played. */
  at: number;
  valueText: string;
  onChoose: (plies: number) => void;
}

/** Red's chances rise from the bottom. A slider lies over it unseen, and does the scrubbing. */
export function Graph({ review, spots, at, valueText, onChoose }: Props): JSX.Element {
  const { chances } = review;
  const last = Math.max(chances.length - 1, 1);
  const line = chances.map((chance, plies) => `${plies},${100 - chance}`).join(" ");
  const place = (plies: number): JSX.CSSProperties => ({
    left: `${(100 * plies) / last}%`,
    "--chance": `${chances[plies] ?? 50}%`,
  });
  return (
    <div class="graph">
      <input
        class="cover"
        type="range"
        aria-label={t("study-review-graph")}
        aria-valuetext={valueText}
        min={0}
        max={chances.length - 1}
        value={at}
        onInput={(event) => onChoose(event.currentTarget.valueAsNumber)}
      />
      <div class="face">
        <svg viewBox={`0 0 ${last} 100`} preserveAspectRatio="none" aria-hidden="true">
          <polygon
            points={`0,100 ${line} ${last},${100 - (chances[chances.length - 1] ?? 50)} ${last},100`}
          />
          <path d={`M0 50H${last}`} />
          <polyline points={line} />
        </svg>
        <i class="cursor" style={place(at)} />
        {spots.map(({ plies }) => (
          <i key={plies} class="spot" style={place(plies + 1)} />
        ))}
      </div>
    </div>
  );
}
