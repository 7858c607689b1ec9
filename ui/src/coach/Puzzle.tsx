import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Idea, StudyView, TaskView } from "../generated/api";
import { asSide } from "../seats";
import { listPuzzles } from "../service";
import { useAnswer } from "../widgets/useAnswer";
import { t } from "../words";
import { NextButton, StudyBoard, StudyPlaceholder, type StudyProps } from "./StudyBoard";
import { useStudy } from "./useStudy";

function remark(
  { stage, side, game }: StudyView,
  task: Extract<TaskView, { type: "puzzle" }>,
): string {
  const reply = game.board.lastMove?.side === side ? null : game.board.lastMove;
  if (stage === "passed") return t("puzzles-solved", { moral: t(`themes-${task.theme}-moral`) });
  if (stage === "failed" && task.toWin) return t("puzzles-tooSlow");
  if (stage === "failed")
    return reply?.captures.length
      ? t("puzzles-punished", { side: asSide(reply.side), count: reply.captures.length })
      : t("puzzles-wrong");
  if (task.movesLeft < task.moves) return t("puzzles-right", { left: task.movesLeft });
  return task.toWin
    ? t("puzzles-win", { moves: task.moves })
    : t("puzzles-find", { moves: task.moves });
}

export function Puzzle(props: StudyProps & { first: number; themed: boolean }): JSX.Element {
  const [index, setIndex] = useState(props.first);
  const { themed } = props;
  const { study, error } = useStudy(props.state, { type: "puzzle", index, themed });
  if (study?.task.type !== "puzzle") return <StudyPlaceholder error={error} />;
  const { grade, theme, next } = study.task;
  // The theme would give the answer away to someone who did not choose it.
  const named = themed || study.stage === "passed" ? t(`themes-${theme}-name`) : "";
  return (
    <StudyBoard
      {...props}
      study={study}
      heading={t("puzzles-youAre", { side: study.side })}
      detail={[t(`puzzles-grades-${grade}`), named].filter(Boolean).join(" · ")}
      remark={remark(study, study.task)}
    >
      <NextButton study={study} label={t("puzzles-next")} onPress={() => setIndex(next)} />
    </StudyBoard>
  );
}

/** Begins with the theme's easiest puzzle that is not solved. */
export function Practice(props: StudyProps & { theme: Idea }): JSX.Element {
  const puzzles = useAnswer(() => listPuzzles(0), [])?.puzzles;
  if (!puzzles) return <StudyPlaceholder error="" />;
  const fresh = puzzles.findIndex(({ theme, solved }) => theme === props.theme && !solved);
  const first = fresh >= 0 ? fresh : puzzles.findIndex(({ theme }) => theme === props.theme);
  return <Puzzle {...props} first={first} themed />;
}
