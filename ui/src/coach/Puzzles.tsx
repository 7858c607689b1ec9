import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Grade, Idea } from "../generated/api";
import type { OpenSheet, Route } from "../route";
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
  const themes = (Object.keys(text.coach.themes) as Idea[]).filter((theme) =>
    listed.some((it) => it.theme === theme),
  );
  const entry = (name: string, solved: boolean[], route: (place: number) => Route): JSX.Element => (
    <Entry key={name} {...{ name, solved, route }} openSheet={props.openSheet} />
  );
  const ofTheme = (theme?: Idea): JSX.Element => {
    const alike = listed.filter((it) => !theme || it.theme === theme);
    const route = (place: number): Route => ({
      type: "puzzle",
      index: alike[place]?.index ?? 0,
      themed: !!theme,
    });
    return entry(
      theme ? text.coach.themes[theme].name : words.mixed,
      alike.map(({ solved }) => solved),
      route,
    );
  };
  const openDaily = ({ currentTarget }: JSX.TargetedMouseEvent<HTMLElement>): unknown =>
    listPuzzles(today()).then((now) =>
      props.openSheet({ type: "puzzle", index: now.daily, themed: false }, currentTarget),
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
      {view.mistakes.length > 0 &&
        entry(words.mistakes, view.mistakes, (index) => ({
          type: "retry",
          subject: { type: "mistake", index },
        }))}
      <Choice label={words.grade} options={words.grades} value={grade} onChange={setChosen} />
      <div class="themes">{[undefined, ...themes].map(ofTheme)}</div>
    </div>
  );
}

interface EntryProps {
  name: string;
  solved: boolean[];
  /** For the first of them that is not solved. */
  route: (place: number) => Route;
  openSheet: OpenSheet;
}

function Entry({ name, solved, route, openSheet }: EntryProps): JSX.Element {
  const [done, next] = [solved.filter(Boolean).length, Math.max(solved.indexOf(false), 0)];
  return (
    <button
      type="button"
      class="entry"
      style={{ "--done": done / solved.length }}
      onClick={(event) => openSheet(route(next), event.currentTarget)}
    >
      <span class="about">
        <b>{name}</b>
        <small>{words.tally(done, solved.length)}</small>
      </span>
    </button>
  );
}
