import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClimbView, LevelView, ProgressView, Tiling } from "../generated/api";
import { progress } from "../service";
import { TilingChoice } from "../widgets/TilingChoice";
import { useAnswer } from "../widgets/useAnswer";
import { t } from "../words";

/** In the picture's own units. The levels stand to the right of the climb. */
const PICTURE = { width: 300, height: 190, climb: 235 };
/** The picture shows this many points above and below all that the rating has been. */
const MARGIN = 330;

export function Progress(props: { tiling: Tiling }): JSX.Element | null {
  const [tiling, setTiling] = useState(props.tiling);
  const view = useAnswer(() => progress(tiling), [tiling]);
  if (!view) return null;
  const played = view.levels
    .map((it, index) => ({ ...it, level: index + 1 }))
    .filter(({ won, drawn, lost, helped }) => won + drawn + lost + helped > 0);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div class="sheet-body progress" tabIndex={0}>
      <TilingChoice value={tiling} onChange={setTiling} />
      <dl>
        <div>
          <dt class="label">
            {view.rating !== null && view.provisional
              ? t("progress-provisional")
              : t("progress-rating")}
          </dt>
          <dd class={view.rating === null ? "label" : "rating"}>
            {view.rating ?? t("progress-unrated")}
          </dd>
        </div>
        <div>
          <dt class="label">{t("progress-auto")}</dt>
          <dd>{t("level", { level: view.autoLevel })}</dd>
        </div>
      </dl>
      <Climb view={view} />
      <ul>
        {played.reverse().map((it) => (
          <li key={it.level}>
            <b>{t("level", { level: it.level })}</b>
            <span>{tally(it)}</span>
          </li>
        ))}
      </ul>
      <p class="label">{t("progress-note")}</p>
    </div>
  );
}

/** The rating game by game, in a band of its uncertainty, between the levels that it passes. */
function Climb({ view: { climb, levels } }: { view: ProgressView }): JSX.Element {
  const ratings =
    climb.length > 0
      ? climb.map(({ rating }) => rating)
      : levels.slice(0, 4).map(({ rating }) => rating);
  const [low, high] = [Math.min(...ratings) - MARGIN, Math.max(...ratings) + MARGIN];
  const x = (index: number): number => (PICTURE.climb * (index + 0.5)) / climb.length;
  const y = (rating: number): number => (PICTURE.height * (high - rating)) / (high - low);
  const edge = (deviations: number): string[] =>
    climb.map(
      ({ rating, deviation }, index) => `${x(index)},${y(rating + deviations * deviation)}`,
    );
  let lastRung = Infinity;
  const rungs = levels.flatMap(({ rating }, index) => {
    // A name needs room above its line.
    if (rating < low || y(rating) < 14 || lastRung - y(rating) < 13) return [];
    lastRung = y(rating);
    return [{ level: index + 1, y: lastRung }];
  });
  return (
    <svg
      class="climb"
      viewBox={`0 0 ${PICTURE.width} ${PICTURE.height}`}
      role="img"
      aria-label={spokenClimb(climb)}
    >
      <polygon points={[...edge(1), ...edge(-1).reverse()].join(" ")} />
      {rungs.map(({ level, y }) => (
        <g key={level}>
          <path d={`M0 ${y}H${PICTURE.width}`} />
          <text x={PICTURE.width - 6} y={y - 3}>
            {t("level", { level })}
          </text>
        </g>
      ))}
      <polyline points={edge(0).join(" ")} />
      {climb.map(({ rating, result }, index) => (
        <circle
          key={index}
          class={result}
          cx={x(index)}
          cy={y(rating)}
          r={climb.length > 30 ? 1.6 : 3.2}
        />
      ))}
    </svg>
  );
}

function tally({ won, drawn, lost, helped }: LevelView): string {
  const count = won + helped;
  return [
    count > 0 && t(helped > 0 ? "progress-wonWithHelp" : "progress-won", { count, helped }),
    drawn > 0 && t("progress-drawn", { count: drawn }),
    lost > 0 && t("progress-lost", { count: lost }),
  ]
    .filter(Boolean)
    .join(" · ");
}

function spokenClimb(climb: ClimbView[]): string {
  const [first, last] = [climb[0], climb[climb.length - 1]];
  if (!first || !last) return t("progress-ahead");
  return t("progress-climb", {
    first: `${first.rating}`,
    last: `${last.rating}`,
    games: climb.length,
  });
}
