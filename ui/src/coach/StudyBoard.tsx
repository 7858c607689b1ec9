import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Advice, adviceFor } from "../board/advice";
import { nextTap } from "../board/board";
import { useBoard } from "../board/useBoard";
import { once } from "../double-tap";
import type { State, StudyView } from "../generated/api";
import { act } from "../service";
import { Button } from "../widgets/buttons";
import { Fitted } from "../widgets/Fitted";
import { PieceCounts } from "../widgets/PieceCounts";
import { Spoken } from "../widgets/Spoken";
import { t } from "../words";
import { hintLine } from "./text";

/** What every study's sheet is given. */
export interface StudyProps {
  state: State;
  animated: boolean;
}

interface Props extends StudyProps {
  study: StudyView;
  heading: string;
  detail: string;
  advice?: Advice;
  /** Under the board: the coach's words, or else a panel. */
  remark?: string;
  panel?: ComponentChildren;
  /** The buttons. */
  children: ComponentChildren;
}

export function StudyBoard(props: Props): JSX.Element {
  const { game, plies, task } = props.study;
  const options = {
    animated: props.animated,
    confirm: props.state.options.preferences.confirmMoves,
    guide: task.type === "lesson" && task.topic === "clone",
  };
  const { room, shown, prompt, spoken } = useBoard(
    game,
    plies,
    options,
    props.advice ?? adviceFor(game.hint),
  );
  const asked = nextTap(prompt);
  // A live region says only what changes after it is there.
  const [arrived, setArrived] = useState(false);
  useEffect(() => setArrived(true), []);
  return (
    <div class="study workbench" data-coordinates="true">
      <div class="caption">
        <span class="about">
          {shown.counts.green === undefined ? (
            <b>
              <Fitted text={props.heading} />
            </b>
          ) : (
            <b class="party-names">{props.heading}</b>
          )}
          <small>{(!props.remark && asked) || props.detail}</small>
        </span>
        <PieceCounts board={shown} />
      </div>
      <div class="board-room" ref={room} />
      <div class="panel">
        <Spoken news={spoken} />
        {task.type !== "analysis" && (
          <Spoken news={arrived ? `${props.heading}. ${props.detail}` : ""} />
        )}
        {props.remark && (
          <p class="remark" role="status" data-stage={props.study.stage}>
            {asked ?? (game.hint ? hintLine(game.hint) : props.remark)}
          </p>
        )}
        {props.panel}
      </div>
      <div class="offers">{props.children}</div>
    </div>
  );
}

/** Stands in until the study is there. */
export function StudyPlaceholder({ error }: { error: string }): JSX.Element {
  return (
    <div class="sheet-body">
      <p class="trouble" role="alert">
        {error}
      </p>
    </div>
  );
}

/** One button, so that it keeps the focus: a hint, another try, or the way on. */
export function NextButton(props: {
  study: StudyView;
  label: string;
  onPress: () => void;
}): JSX.Element {
  const { game, stage } = props.study;
  if (stage === "passed")
    return <Button primary label={props.label} onPress={once(props.onPress)} />;
  const failed = stage === "failed";
  return (
    <Button
      primary={failed}
      label={failed ? t("tryAgain") : t("hint-label")}
      disabled={stage === "judging"}
      onPress={
        failed ? once(() => act(game.id, { type: "undo" })) : () => act(game.id, { type: "hint" })
      }
    />
  );
}
