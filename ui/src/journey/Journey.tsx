// The map of the stages, and the rows that lead to it and to the daily challenge.

import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Face } from "../cast/Face";
import type { JourneyView, StageSummary } from "../generated/api";
import type { OpenSheet } from "../route";
import { Link } from "../widgets/Link";
import { t } from "../words";
import { useMap } from "./map";
import { Star, Stars } from "./Stars";

const COLUMNS = 4;

interface Props {
  covered: boolean;
  openSheet: OpenSheet;
}

/** The path winds from side to side, so every other row runs backwards. */
function placeOf(index: number): { column: number; row: number } {
  const [row, step] = [Math.floor(index / COLUMNS), index % COLUMNS];
  return { row, column: row % 2 ? COLUMNS - 1 - step : step };
}

/** Through the first `count` stages, in units of one cell. */
function pathThrough(count: number): string {
  const steps = Array.from({ length: count }, (_, index) => {
    const { column, row } = placeOf(index);
    const bend = `A.42 .5 0 0 ${row % 2} `;
    return `${index === 0 ? "M" : index % COLUMNS ? "L" : bend}${column + 0.5} ${row + 0.42}`;
  });
  return steps.join("");
}

const starsIn = ({ stages }: JourneyView): number => stages.reduce((sum, it) => sum + it.stars, 0);

export function Journey({ covered, openSheet }: Props): JSX.Element | null {
  const view = useMap(covered);
  const map = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [body, next] = [map.current?.parentElement, map.current?.querySelector("[aria-current]")];
    const above = next?.parentElement?.offsetTop ?? 0;
    if (body) body.scrollTop = above - body.clientHeight * 0.4;
  }, [!!view]);
  if (!view) return null;

  const { stages, reached } = view;
  const rows = Math.ceil(stages.length / COLUMNS);
  return (
    <>
      <div class="journey-head">
        <DailyLink view={view} openSheet={openSheet} />
        <p class="tally">
          <Star lit />
          <span aria-hidden="true">{starsIn(view)}</span>
          <span class="spoken">
            {t("journey-stars", { earned: starsIn(view), all: 3 * stages.length })}
          </span>
        </p>
      </div>
      <div class="sheet-body">
        <div class="map" ref={map}>
          <svg viewBox={`0 0 ${COLUMNS} ${rows}`} preserveAspectRatio="none" aria-hidden="true">
            <path class="ahead" d={pathThrough(stages.length)} />
            <path class="behind" d={pathThrough(Math.min(reached + 1, stages.length))} />
          </svg>
          <ol>
            {stages.map((stage, index) => (
              <Stop key={stage.id} {...{ stage, index, openSheet }} isNext={index === reached} />
            ))}
          </ol>
        </div>
      </div>
    </>
  );
}

interface StopProps {
  stage: StageSummary;
  index: number;
  isNext: boolean;
  openSheet: OpenSheet;
}

function Stop({ stage, index, isNext, openSheet }: StopProps): JSX.Element {
  const id = useId();
  const { column, row } = placeOf(index);
  return (
    <li style={{ gridArea: `${row + 1} / ${column + 1}` }}>
      <button
        type="button"
        class="stop"
        aria-label={t("journey-place", {
          number: index + 1,
          mission: t(`journey-missions-${stage.mission}-name`),
        })}
        aria-describedby={id}
        aria-current={isNext ? "step" : undefined}
        disabled={!stage.isOpen}
        onClick={(event) => openSheet({ type: "stage", number: stage.number }, event.currentTarget)}
      >
        <span class="medal">
          <Face character={stage.character} mood={stage.stars === 3 ? "happy" : "calm"} />
          <b>{index + 1}</b>
        </span>
        {stage.isOpen && <Stars earned={stage.stars} />}
        <span id={id} hidden>
          {stage.isOpen ? t("journey-stars", { earned: stage.stars, all: 3 }) : t("journey-closed")}
        </span>
      </button>
    </li>
  );
}

function DailyLink({ view, openSheet }: { view: JourneyView; openSheet: OpenSheet }): JSX.Element {
  const { daily, streak } = view;
  return (
    <Link
      class="challenge"
      label={t("journey-daily")}
      detail={streak > 0 ? t("journey-streak", { days: streak }) : t("journey-dailyOpen")}
      onPress={(button) => openSheet({ type: "stage", number: null }, button)}
    >
      <span class="host">
        <Face character={daily.character} />
        {daily.stars > 0 && <Stars earned={daily.stars} />}
      </span>
    </Link>
  );
}

/** For the menu. It keeps its place while the map is on its way. */
export function JourneyLink({ covered, openSheet }: Props): JSX.Element {
  const view = useMap(covered);
  const next = view?.stages[view.reached];
  const place =
    view && next
      ? t("journey-whereYouAre", { number: view.reached + 1, all: view.stages.length })
      : null;
  return (
    <Link
      class="journey"
      label={t("journey-title")}
      detail={place ?? (view ? t("journey-finished") : "\u00a0")}
      onPress={(button) => openSheet({ type: "journey" }, button)}
    >
      <span class="host">{next ? <Face character={next.character} /> : <Star lit={!!view} />}</span>
    </Link>
  );
}
