import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Grade } from "../generated/api";
import type { OpenSheet } from "../route";
import { listPuzzles } from "../service";
import { text } from "../text";
import { Choice } from "../widgets/fields";
import { Icon } from "../widgets/Icon";
import { useAnswer } from "../widgets/useAnswer";

const DAY_MS = 86_400_000;
const words = text.coach.puzzles;

/** By the device's calendar, in days since 1970. */
function today(): number {
  const now = new Date();
  return Math.max(0, Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS);
}

/** A timer set for midnight would be late after the device has slept, so it keeps looking. */
function useToday(): number {
  const [day, setDay] = useState(today);
  useLayoutEffect(() => {
    const timer = setInterval(() => setDay(today()), 1000);
    return () => clearInterval(timer);
  }, []);
  return day;
}

export function Puzzles(props: { covered: boolean; openSheet: OpenSheet }): JSX.Element | null {
  const [chosen, setChosen] = useState<Grade | null>(null);
  const day = useToday();
  const view = useAnswer(() => listPuzzles(day), [props.covered, day]);
  const daily = view?.puzzles[view.daily];
  if (!view || !daily) return null;

  const grade = chosen ?? view.puzzles.find(({ solved }) => !solved)?.grade ?? "easy";
  const listed = view.puzzles
    .map((puzzle, index) => ({ ...puzzle, index }))
    .filter((it) => it.grade === grade);
  const open =
    (index: number) =>
    (event: JSX.TargetedMouseEvent<HTMLElement>): void =>
      props.openSheet({ type: "puzzle", index }, event.currentTarget);
  const openDaily = ({ currentTarget }: JSX.TargetedMouseEvent<HTMLElement>): unknown =>
    listPuzzles(today()).then((now) =>
      props.openSheet({ type: "puzzle", index: now.daily }, currentTarget),
    );
  return (
    <div class="sheet-body puzzles">
      <button type="button" class="entry daily" onClick={openDaily}>
        <Icon name={daily.solved ? "tick" : "puzzle"} />
        <span class="about">
          <b>{words.daily}</b>
          <small>
            {daily.solved ? words.dailySolved : words.dailyOpen(words.grades[daily.grade])}
          </small>
        </span>
      </button>
      <Choice label={words.grade} options={words.grades} value={grade} onChange={setChosen} />
      <p class="label">
        {words.tally(listed.filter(({ solved }) => solved).length, listed.length)}
      </p>
      <div class="numbers">
        {listed.map(({ index, solved }, place) => (
          <button
            key={index}
            type="button"
            aria-label={words.name(place + 1, solved)}
            data-solved={solved}
            onClick={open(index)}
          >
            {solved ? <Icon name="tick" /> : place + 1}
          </button>
        ))}
      </div>
    </div>
  );
}
