import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { StudyView } from "../generated/api";
import { text } from "../text";
import { NextButton, StudyBoard, StudyPlaceholder, type StudyProps } from "./StudyBoard";
import { useStudy } from "./useStudy";

const words = text.coach.puzzles;

function remark({ stage, side, game }: StudyView, moves: number, left: number): string {
  const reply = game.board.lastMove;
  if (stage === "passed") return words.solved;
  if (stage === "failed") return reply && reply.side !== side ? words.refuted(reply) : words.wrong;
  return left < moves ? words.right(left) : words.first;
}

export function Puzzle(props: StudyProps & { first: number }): JSX.Element {
  const [index, setIndex] = useState(props.first);
  const { study, error } = useStudy(props.state, { type: "puzzle", index });
  if (study?.task.type !== "puzzle") return <StudyPlaceholder error={error} />;
  const { grade, number, moves, movesLeft, next } = study.task;
  return (
    <StudyBoard
      {...props}
      study={study}
      heading={words.goal(study.side, moves)}
      detail={`${words.grades[grade]} ${number}`}
      remark={remark(study, moves, movesLeft)}
    >
      <NextButton study={study} label={words.next} onPress={() => setIndex(next)} />
    </StudyBoard>
  );
}
