import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Arrow } from "../board/advice";
import type { GameView, LineView } from "../generated/api";
import type { AnalysisSubject, OpenSheet } from "../route";
import { other } from "../seats";
import { act, coach } from "../service";
import { text } from "../text";
import { IconButton } from "../widgets/buttons";
import { StudyBoard, StudyPlaceholder, type StudyProps } from "./StudyBoard";
import { useStudy } from "./useStudy";

const words = text.coach.analysis;

interface Props extends StudyProps {
  subject: AnalysisSubject;
  /** Whether another sheet lies over it. */
  covered: boolean;
  openSheet: OpenSheet;
}

export function Analysis(props: Props): JSX.Element {
  const { study, error } = useStudy(props.state, props.subject);
  const id = study?.game.id;
  useLayoutEffect(() => {
    if (id) coach({ type: "setInSight", study: id, visible: !props.covered });
  }, [id, props.covered]);
  if (study?.task.type !== "analysis") return <StudyPlaceholder error={error} />;

  const { game } = study;
  const { depth, lines, canSwitchSides } = study.task;
  const arrows = lines.map(
    ({ first }, rank): Arrow => ({ move: first, kind: rank === 0 ? "best" : "other" }),
  );
  const { back, forward } = text.library.replay;
  return (
    <StudyBoard
      {...props}
      study={study}
      heading={game.result ? words.over : words.turn(game.board.turn)}
      detail={
        game.result
          ? text.end.reasons[game.result.reason](text.sides[other(game.result.winner ?? "red")])
          : words.depth(depth)
      }
      advice={{ arrows: arrows.reverse() }}
      panel={<Lines game={game} lines={lines} />}
    >
      <IconButton
        icon="back"
        label={back}
        disabled={!game.canUndo}
        onPress={() => act(game.id, { type: "undo" })}
      />
      <IconButton
        icon="forward"
        label={forward}
        disabled={!game.canRedo}
        onPress={() => act(game.id, { type: "redo" })}
      />
      <IconButton
        icon="swap"
        label={words.swap}
        disabled={!canSwitchSides}
        onPress={() => coach({ type: "switchSides", study: game.id })}
      />
      <IconButton
        icon="share"
        label={text.library.export.title}
        onPress={(button) => props.openSheet({ type: "export", fen: game.fen }, button)}
      />
    </StudyBoard>
  );
}

/** Always three rows, so that the board keeps its size and a row keeps the focus. */
function Lines({ game, lines }: { game: GameView; lines: LineView[] }): JSX.Element {
  const play = ({ first: { from, to } }: LineView): unknown =>
    act(game.id, { type: "move", request: game.request, from, to });
  return (
    <ol class="lines" aria-label={words.lines}>
      {[lines[0], lines[1], lines[2]].map((line, rank) => (
        <li key={rank}>
          <button
            type="button"
            aria-disabled={!line || undefined}
            onClick={() => line && play(line)}
          >
            <b>{line ? words.outlook(line.outlook) : "–"}</b>{" "}
            <span>{line?.moves.map((move) => move ?? text.library.replay.pass).join(" ")}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}
