import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "../board/squares";
import { AnalyseButton } from "../coach/AnalyseButton";
import type { Cell, Drawing, LayoutView } from "../generated/api";
import { SIDE_LENGTH } from "../screens/BoardForm";
import type { OpenSheet } from "../screens/sheets";
import { SIDES } from "../seats";
import { examine, layouts, type Position, send } from "../service";
import { text } from "../text";
import { Button, IconButton } from "../widgets/buttons";
import { Choice, Stepper, Switch } from "../widgets/fields";
import { useAttempt } from "../widgets/useAttempt";
import { Canvas } from "./Canvas";
import { cleared, contentAt, type Picture, paint, resize } from "./drawing";

const words = text.library.editor;

interface Props {
  fen: string;
  /** Whether another sheet lies over it. */
  covered: boolean;
  openSheet: OpenSheet;
  onPlay: (fen: string) => void;
}

export function Editor({ fen, covered, openSheet, onPlay }: Props): JSX.Element {
  /** Null until it is changed, so that a position keeps its counts of moves. */
  const [edited, setEdited] = useState<Picture | null>(null);
  const [position, setPosition] = useState<Position | null>(null);
  const [saved, setSaved] = useState<LayoutView[]>([]);
  const [brush, setBrush] = useState<Cell>("barrier");
  const [mirrored, setMirrored] = useState(true);
  const [fault, attempt] = useAttempt();
  const inUse = useRef(brush);

  useLayoutEffect(() => {
    let current = true;
    const drawing: Drawing = edited ? { type: "cells", ...edited } : { type: "fen", fen };
    attempt(examine(drawing).then((position) => current && setPosition(position)));
    return () => {
      current = false;
    };
  }, [edited, fen]);
  const refresh = (): Promise<void> => layouts().then(setSaved);
  useLayoutEffect(() => attempt(refresh()), [covered]);

  const picture = edited ?? position?.board;
  if (!picture || !position) return <div class="editor workbench" />;
  const change = (how: (now: Picture) => Picture): void => setEdited((now) => how(now ?? picture));
  const stroke = (at: Point, first: boolean): void => {
    // A stroke that begins on its own paint rubs out.
    if (first) inUse.current = contentAt(picture, at) === brush ? "empty" : brush;
    const cell = inUse.current;
    change((now) => paint(now, at, cell, mirrored));
  };
  const name = saved.find(({ id }) => id === position.fen)?.name;
  const why = whyUnplayable(position);
  const forget = (): void =>
    attempt(send({ type: "deleteLayout", fen: position.fen }).then(refresh));

  return (
    <div class="editor workbench">
      <div class="caption">
        <p class={fault || why ? "trouble" : "label"} role="status">
          {fault || why || (name ? words.savedAs(text.nearby.name(name)) : words.hint)}
        </p>
        {name && <IconButton icon="bin" label={words.forget} onPress={forget} />}
        <Button label={words.clear} onPress={() => change(cleared)} />
      </div>
      <Canvas picture={picture} onStroke={stroke} />
      <div class="panel">
        <Choice
          class="field choice brushes"
          label={words.paint}
          options={words.brushes}
          value={brush}
          onChange={setBrush}
        />
        <div class="pair">
          {(["width", "height"] as const).map((side) => (
            <Stepper
              key={side}
              label={text.newGame[side]}
              value={picture[side]}
              {...SIDE_LENGTH}
              onChange={(length) => change((now) => resize(now, { ...now, [side]: length }))}
            />
          ))}
          <Switch label={words.mirror} value={mirrored} onChange={setMirrored} />
          <Choice
            label={words.first}
            options={text.sides}
            value={picture.turn}
            onChange={(turn) => change((now) => ({ ...now, turn }))}
          />
        </div>
      </div>
      <div class="offers crowded">
        <AnalyseButton disabled={!!why} subject={{ fen: position.fen }} openSheet={openSheet} />
        <Button
          label={text.library.export.title}
          onPress={(by) => openSheet("export", by, { fen: position.fen })}
        />
        <Button
          label={words.save}
          disabled={!!why}
          onPress={(by) => openSheet("saveLayout", by, { fen: position.fen })}
        />
        <Button label={words.play} primary disabled={!!why} onPress={() => onPlay(position.fen)} />
      </div>
    </div>
  );
}

function whyUnplayable({ over, board }: Position): string {
  if (!over) return "";
  const missing = SIDES.find((side) => board.counts[side] === 0);
  return missing ? words.missing(missing) : words.over(text.end.reasons[over](""));
}
