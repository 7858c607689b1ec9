import type { JSX } from "preact";
import type { PuzzlesView } from "../generated/api";
import type { OpenSheet } from "../route";
import { listPuzzles } from "../service";
import { Link } from "../widgets/Link";
import { useAnswer } from "../widgets/useAnswer";
import { t } from "../words";
import { today, useToday } from "./today";

/** They are listed again each day, and after a puzzle has `covered` the list. */
export function usePuzzles(covered: boolean): PuzzlesView | null {
  const day = useToday();
  return useAnswer(() => listPuzzles(day), [covered, day]);
}

interface Props {
  view: PuzzlesView | null;
  openSheet: OpenSheet;
}

export function DailyPuzzle({ view, openSheet }: Props): JSX.Element {
  const daily = view?.puzzles[view.daily];
  const detail = daily?.solved
    ? t("puzzles-dailySolved")
    : daily && t("puzzles-dailyOpen", { grade: t(`puzzles-grades-${daily.grade}`) });
  const open = (button: HTMLElement): unknown =>
    listPuzzles(today()).then((now) =>
      openSheet({ type: "puzzle", index: now.daily, themed: false }, button),
    );
  return (
    <Link
      class="daily"
      icon={daily?.solved ? "tick" : "puzzle"}
      label={t("puzzles-daily")}
      detail={detail ?? ""}
      onPress={open}
    />
  );
}
