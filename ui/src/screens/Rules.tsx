import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { centreOf } from "../board/geometry";
import type { Point, Shape } from "../board/squares";
import { FIRST_STRATEGY } from "../coach/Tutorial";
import type { Cell, Tiling } from "../generated/api";
import type { OpenSheet } from "../route";
import { Button } from "../widgets/buttons";
import { MiniBoard } from "../widgets/MiniBoard";
import { TilingChoice } from "../widgets/TilingChoice";
import { t } from "../words";

const CELLS: Record<string, Cell> = { x: "red", o: "blue", "-": "barrier" };

interface Lesson {
  rule: "clone" | "jump" | "capture" | "barriers" | "win";
  /** Three rows of three, before the move and after it. Hexagons leave out the first and the last. */
  before: string;
  after: string;
  from: Point;
  to: Point;
}

const LEFT: Point = { x: 0, y: 1 };
const MIDDLE: Point = { x: 1, y: 1 };
const RIGHT: Point = { x: 2, y: 1 };

const LESSONS: Lesson[] = [
  { rule: "clone", before: "... x.. ...", after: "... xx. ...", from: LEFT, to: MIDDLE },
  { rule: "jump", before: "... x.. ...", after: "... ..x ...", from: LEFT, to: RIGHT },
  { rule: "capture", before: ".oo x.o ..o", after: ".xx xxx ..x", from: LEFT, to: MIDDLE },
  { rule: "barriers", before: ".-. x-. .-.", after: ".-. .-x .-.", from: LEFT, to: RIGHT },
  { rule: "win", before: "oxo ox. xxo", after: "oxx oxx xxx", from: MIDDLE, to: RIGHT },
];

function Picture({
  shape,
  rows,
  children,
}: {
  shape: Shape;
  rows: string;
  children?: JSX.Element;
}): JSX.Element {
  const cells = [...rows.replaceAll(" ", "")].map((symbol) => CELLS[symbol] ?? "empty");
  return <MiniBoard board={{ ...shape, cells }}>{children}</MiniBoard>;
}

/** Straight for a clone, and arched for a jump. Every lesson moves along the middle rank. */
function Arrow({ shape, from, to }: Pick<Lesson, "from" | "to"> & { shape: Shape }): JSX.Element {
  const [start, end] = [centreOf(shape, from), centreOf(shape, to)];
  const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  const arched = "M.25-.3Q1-1.2 2-.1m-.36-.08l.36 .08l0-.37";
  const straight = "M.45 0H1.15m-.24-.24l.24 .24l-.24 .24";
  const transform = `translate(${start.x} ${start.y}) rotate(${degrees})`;
  return <path class="arrow" transform={transform} d={to.x - from.x > 1 ? arched : straight} />;
}

/** Without `openSheet`, it does not offer the tutorial. */
export function Rules(props: { tiling: Tiling; openSheet?: OpenSheet }): JSX.Element {
  const { openSheet } = props;
  const [tiling, setTiling] = useState(props.tiling);
  const shape = { tiling, width: 3, height: 3 };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div class="sheet-body rules" tabIndex={0}>
      {openSheet && (
        <Button
          primary
          label={t("tutorial-underTheRules")}
          onPress={(button) => openSheet({ type: "tutorial" }, button)}
        />
      )}
      <TilingChoice value={tiling} onChange={setTiling} />
      {LESSONS.map(({ rule, before, after, from, to }) => (
        <section key={rule}>
          <Picture shape={shape} rows={before}>
            <Arrow shape={shape} from={from} to={to} />
          </Picture>
          <Picture shape={shape} rows={after} />
          <div>
            <h3>{t(`rules-${rule}-title`)}</h3>
            <p>{t(`rules-${rule}-body`)}</p>
          </div>
        </section>
      ))}
      <p>{t("rules-details")}</p>
      {openSheet && <p>{t("rules-party")}</p>}
      {openSheet && (
        <Button
          label={t("tutorial-strategy")}
          onPress={(button) => openSheet({ type: "tutorial", from: FIRST_STRATEGY }, button)}
        />
      )}
    </div>
  );
}
