import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { LayoutView, Setup, Side } from "../generated/api";
import { examine, preview } from "../service";
import { text } from "../text";
import { Button, IconButton } from "../widgets/buttons";
import { Choice, Slider, Stepper } from "../widgets/fields";
import { Drop, MiniBoard } from "../widgets/MiniBoard";
import { useAnswer } from "../widgets/useAnswer";
import { Extras, extrasText } from "./Extras";
import { Layouts, useLayouts } from "./Layouts";
import type { SetupForm } from "./setup-form";

export const SIDE_LENGTH = { min: 5, max: 10 };
const DENSITY = { min: 0, max: 33 };

const words = text.newGame;

export function newSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

interface Props {
  initial: Setup;
  seed?: number;
  invitation?: boolean;
  /** Whether another sheet lies over it. */
  covered?: boolean;
  /** The fields above the barriers. */
  players: (form: SetupForm) => JSX.Element;
  confirm: string;
  onConfirm: (setup: Setup, seed: number) => void;
  onEdit?: (fen: string, setup: Setup, opener: HTMLElement) => void;
}

/** The size, the barriers and the extras, with a preview. */
export function BoardForm(props: Props): JSX.Element {
  const { onEdit, invitation = false, covered = false } = props;
  const [setup, setSetup] = useState(props.initial);
  const [seed, setSeed] = useState(props.seed ?? newSeed);
  const board = useAnswer(() => preview(setup, seed, invitation), [setup, seed]);
  const change: SetupForm["change"] = (change) => setSetup((now) => ({ ...now, ...change }));
  const layouts = useLayouts({ setup, change }, covered);

  // A layout has its own size, so choosing another size leaves the layout.
  const inLayout = setup.barriers === "layout";
  const { width, height } = inLayout && board ? board : setup;
  const resize = (size: Partial<Setup>): void =>
    change({ width, height, ...size, barriers: inLayout ? "none" : setup.barriers });

  return (
    <div class="new-game">
      <div class="shape">
        <div class="preview">
          {board && (
            <MiniBoard board={board} label={words.preview(text.size(board.width, board.height))} />
          )}
        </div>
        <div class="steppers">
          <Stepper
            label={words.width}
            value={width}
            {...SIDE_LENGTH}
            onChange={(width) => resize({ width })}
          />
          <Stepper
            label={words.height}
            value={height}
            {...SIDE_LENGTH}
            onChange={(height) => resize({ height })}
          />
        </div>
      </div>
      <div class="sheet-body">
        <props.players setup={setup} change={change} />
        <Barriers
          setup={setup}
          change={change}
          layouts={layouts}
          onShuffle={() => setSeed(newSeed())}
        />
        <Extras setup={setup} change={change} invitation={invitation} />
      </div>
      <div class="start">
        {onEdit && (
          <IconButton
            icon="edit"
            label={text.library.editor.open}
            onPress={(button) =>
              preview({ ...setup, headStart: 0 }, seed, false)
                .then((even) => examine({ type: "cells", ...even }))
                .then(({ fen }) => onEdit(fen, setup, button))
            }
          />
        )}
        <Button
          label={props.confirm}
          detail={extrasText(setup, invitation)}
          primary
          onPress={() => props.onConfirm(setup, seed)}
        />
      </div>
    </div>
  );
}

export function ColourChoice({ setup, change }: SetupForm): JSX.Element {
  const colour = (side: Side): JSX.Element => (
    <>
      <Drop side={side} />
      {words.colours[side]}
    </>
  );
  return (
    <Choice
      label={words.colour}
      options={{ red: colour("red"), blue: colour("blue"), random: words.colours.random }}
      value={setup.colour}
      onChange={(colour) => change({ colour })}
    />
  );
}

function Barriers(
  props: SetupForm & { layouts: LayoutView[]; onShuffle: () => void },
): JSX.Element {
  const { setup, change, layouts, onShuffle } = props;
  const details = useRef<HTMLDivElement>(null);
  const shownKind = useRef(setup.barriers);
  // On a short screen the details would otherwise open out of sight.
  useEffect(() => {
    if (shownKind.current !== setup.barriers) details.current?.scrollIntoView(false);
    shownKind.current = setup.barriers;
  }, [setup.barriers]);

  return (
    <>
      <Choice
        label={words.barriers}
        options={words.barrierKinds}
        value={setup.barriers}
        onChange={(barriers) => change({ barriers })}
      />
      <div ref={details}>
        {setup.barriers === "random" && (
          <Slider
            label={words.density}
            value={setup.density}
            valueText={words.densityValue(setup.density)}
            {...DENSITY}
            onChange={(density) => change({ density })}
          >
            <IconButton icon="shuffle" label={words.shuffle} onPress={onShuffle} />
          </Slider>
        )}
        {setup.barriers === "layout" && <Layouts setup={setup} change={change} all={layouts} />}
      </div>
    </>
  );
}
