import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { contentAt, type Point, type Shape } from "../board/squares";
import { AnalyseButton } from "../coach/AnalyseButton";
import type { Drawing, Tiling } from "../generated/api";
import { shortName } from "../names";
import type { OpenSheet } from "../route";
import { asSide, SIDES } from "../seats";
import { examine, layouts, type Position } from "../service";
import { Button, IconButton } from "../widgets/buttons";
import { Choice, Switch } from "../widgets/fields";
import { SizeSteppers } from "../widgets/SizeSteppers";
import { useAnswer } from "../widgets/useAnswer";
import { useAttempt } from "../widgets/useAttempt";
import { group, t } from "../words";
import { Canvas } from "./Canvas";
import { type Brush, cleared, type Picture, paint, resize, samePicture } from "./drawing";

interface Props {
  fen: string;
  /** Whether another sheet lies over it. */
  covered: boolean;
  openSheet: OpenSheet;
  /** Tells whether closing it would lose a painted board. */
  onUnsaved: (unsaved: boolean) => void;
  onPlay: (fen: string, tiling: Tiling, saved: boolean) => void;
}

/** What one stroke or one button has left. */
interface Step {
  picture: Picture;
  /** The picture before a run of resizes, so that growing brings back what shrinking took. */
  resizedFrom?: Picture;
}

export function Editor({ fen, covered, openSheet, onUnsaved, onPlay }: Props): JSX.Element {
  const [steps, setSteps] = useState<Step[]>([]);
  const latest = steps[steps.length - 1];
  /** None until it is changed, so that a position keeps its counts of moves. */
  const edited = latest?.picture;
  const [brush, setBrush] = useState<Brush>("barrier");
  const [mirrored, setMirrored] = useState(true);
  const { error, attempt } = useAttempt();
  const strokeBrush = useRef(brush);
  /** The name that the board last had among the layouts. */
  const lastName = useRef("");

  const drawing: Drawing = edited ? { type: "cells", ...edited } : { type: "fen", fen };
  const position = useAnswer(() => examine(drawing), [edited, fen], attempt);
  const saved = useAnswer(layouts, [covered], attempt) ?? [];
  const picture = edited ?? position?.board;
  const layout = picture && saved.find(({ name, board }) => name && samePicture(board, picture));
  const unsaved = !!edited && !layout;
  useLayoutEffect(() => onUnsaved(unsaved), [unsaved]);
  if (!picture || !position) return <div class="editor workbench" />;

  const record = (step: Step): void => setSteps((now) => [...now, step]);
  const stroke = (at: Point, first: boolean): void => {
    if (first) {
      // A stroke that begins on its own paint rubs out.
      strokeBrush.current = contentAt(picture, at) === brush ? "empty" : brush;
    }
    const cell = strokeBrush.current;
    setSteps((now) => {
      const painted = paint(now[now.length - 1]?.picture ?? picture, at, cell, mirrored);
      return [...(first ? now : now.slice(0, -1)), { picture: painted }];
    });
  };
  const setShape = (shape: Shape): void => {
    const resizedFrom = latest?.resizedFrom ?? picture;
    record({ picture: resize(resizedFrom, shape), resizedFrom });
  };
  const name = layout?.name;
  if (name) lastName.current = name;
  const why = whyUnplayable(position);

  return (
    <div class="editor workbench">
      <div class="caption">
        <p class={error || why ? "trouble" : "label"} role="status">
          {error ||
            why ||
            (name ? t("editor-savedAs", { name: shortName(name) }) : t("editor-hint"))}
        </p>
        {name && (
          <IconButton
            icon="bin"
            label={t("editor-forget")}
            onPress={(button) => openSheet({ type: "deleteLayout", fen: layout.id, name }, button)}
          />
        )}
        <IconButton
          icon="undo"
          label={t("controls-undo")}
          disabled={!edited}
          onPress={() => setSteps((now) => now.slice(0, -1))}
        />
        <Button label={t("editor-clear")} onPress={() => record({ picture: cleared(picture) })} />
      </div>
      <Canvas picture={picture} onStroke={stroke} />
      <div class="panel">
        <Choice
          class="field choice brushes"
          label={t("editor-paint")}
          options={group("editor-brushes")}
          value={brush}
          onChange={setBrush}
        />
        <div class="pair">
          <SizeSteppers shape={picture} onChange={setShape} />
          <Switch label={t("editor-mirror")} value={mirrored} onChange={setMirrored} />
          <Choice
            label={t("editor-first")}
            options={{ red: t("sides-red"), blue: t("sides-blue") }}
            value={asSide(picture.turn)}
            onChange={(turn) => record({ picture: { ...picture, turn } })}
          />
        </div>
      </div>
      <div class="offers crowded">
        <AnalyseButton
          disabled={!!why}
          subject={{ type: "position", fen: position.fen }}
          openSheet={openSheet}
        />
        <Button
          label={t("export-title")}
          onPress={(button) => openSheet({ type: "export", fen: position.fen }, button)}
        />
        <Button
          label={t("editor-save")}
          disabled={!!why}
          onPress={(button) =>
            openSheet({ type: "saveLayout", fen: position.fen, name: lastName.current }, button)
          }
        />
        <Button
          label={t("editor-play")}
          primary
          disabled={!!why}
          onPress={() => onPlay(layout?.id ?? position.fen, picture.tiling, !!layout)}
        />
      </div>
    </div>
  );
}

function whyUnplayable({ over, board }: Position): string {
  if (!over) return "";
  const missing = SIDES.find((side) => board.counts[side] === 0);
  if (missing) return t("editor-missing", { side: missing });
  return t(`editor-over-${over === "boardFull" || over === "noClones" ? over : "noMoves"}`);
}
