import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Grade, Idea } from "../generated/api";
import type { OpenSheet, Route } from "../route";
import { Choice } from "../widgets/fields";
import { group, t } from "../words";
import { DailyPuzzle, usePuzzles } from "./DailyPuzzle";

const THEMES: Idea[] = [
  "punishHole",
  "safeCapture",
  "closeHole",
  "quietClone",
  "wallOff",
  "forcePass",
  "wipeOut",
  "lastSquares",
];

export function Puzzles(props: { covered: boolean; openSheet: OpenSheet }): JSX.Element | null {
  const [chosen, setChosen] = useState<Grade | null>(null);
  const view = usePuzzles(props.covered);
  if (!view) return null;

  const grade = chosen ?? view.puzzles.find(({ solved }) => !solved)?.grade ?? "easy";
  const listed = view.puzzles
    .map((puzzle, index) => ({ ...puzzle, index }))
    .filter((it) => it.grade === grade);
  const themes = THEMES.filter((theme) => listed.some((it) => it.theme === theme));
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
      theme ? t(`themes-${theme}-name`) : t("puzzles-mixed"),
      alike.map(({ solved }) => solved),
      route,
    );
  };
  return (
    <div class="sheet-body puzzles">
      <DailyPuzzle view={view} openSheet={props.openSheet} />
      {view.mistakes.length > 0 &&
        entry(t("puzzles-mistakes"), view.mistakes, (index) => ({
          type: "retry",
          subject: { type: "mistake", index },
        }))}
      <Choice
        label={t("puzzles-grade")}
        options={group("puzzles-grades")}
        value={grade}
        onChange={setChosen}
      />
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
        <small>{t("puzzles-tally", { solved: done, all: solved.length })}</small>
      </span>
    </button>
  );
}
