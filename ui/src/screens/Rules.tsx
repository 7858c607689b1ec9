import type { JSX } from "preact";
import type { Point } from "../board/squares";
import type { Cell } from "../generated/api";
import type { OpenSheet } from "../route";
import { text } from "../text";
import { Button } from "../widgets/buttons";
import { MiniBoard } from "../widgets/MiniBoard";

const CELLS: Record<string, Cell> = { x: "red", o: "blue", "-": "barrier" };

interface Lesson {
  words: { title: string; body: string };
  /** Three rows of three, before the move and after it. */
  before: string;
  after: string;
  from: Point;
  to: Point;
}

const LEFT: Point = { x: 0, y: 1 };
const MIDDLE: Point = { x: 1, y: 1 };
const RIGHT: Point = { x: 2, y: 1 };

const { rules } = text;
const LESSONS: Lesson[] = [
  { words: rules.clone, before: "... x.. ...", after: "... xx. ...", from: LEFT, to: MIDDLE },
  { words: rules.jump, before: "... x.. ...", after: "... ..x ...", from: LEFT, to: RIGHT },
  { words: rules.capture, before: ".oo x.o ..o", after: ".xx xxx ..x", from: LEFT, to: MIDDLE },
  { words: rules.barriers, before: ".-. x-. .-.", after: ".-. .-x .-.", from: LEFT, to: RIGHT },
  { words: rules.win, before: "ooo xx. xxo", after: "oxx xxx xxx", from: MIDDLE, to: RIGHT },
];

function Picture({ rows, children }: { rows: string; children?: JSX.Element }): JSX.Element {
  const cells = [...rows.replaceAll(" ", "")].map((symbol) => CELLS[symbol] ?? "empty");
  return <MiniBoard board={{ width: 3, height: 3, cells }}>{children}</MiniBoard>;
}

/** Straight for a clone, and arched for a jump. Every lesson moves to the right. */
function Arrow({ from, to }: Pick<Lesson, "from" | "to">): JSX.Element {
  const start = from.x + 0.5;
  const end = to.x + 0.5;
  const y = to.y + 0.5;
  const arched = `M${start + 0.25} ${y - 0.3}Q${start + 1} ${y - 1.2} ${end} ${y - 0.1}m-.36-.08l.36 .08l0-.37`;
  const straight = `M${start + 0.45} ${y}H${end + 0.15}m-.24-.24l.24 .24l-.24 .24`;
  return <path class="arrow" d={to.x - from.x > 1 ? arched : straight} />;
}

/** Without `openSheet`, it does not offer the tutorial. */
export function Rules({ openSheet }: { openSheet?: OpenSheet }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div class="sheet-body rules" tabIndex={0}>
      {openSheet && (
        <Button
          primary
          label={text.coach.tutorial.underTheRules}
          onPress={(button) => openSheet({ type: "tutorial" }, button)}
        />
      )}
      {LESSONS.map(({ words, before, after, from, to }) => (
        <section key={words.title}>
          <Picture rows={before}>
            <Arrow from={from} to={to} />
          </Picture>
          <Picture rows={after} />
          <div>
            <h3>{words.title}</h3>
            <p>{words.body}</p>
          </div>
        </section>
      ))}
      <p>{rules.details}</p>
    </div>
  );
}
