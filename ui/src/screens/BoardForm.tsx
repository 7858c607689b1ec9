import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { sizeText } from "../board/text";
import type { LayoutView, Setup, Side } from "../generated/api";
import { examine, preview } from "../service";
import { Button, IconButton } from "../widgets/buttons";
import { Choice, Slider } from "../widgets/fields";
import { Drop, MiniBoard } from "../widgets/MiniBoard";
import { SizeSteppers } from "../widgets/SizeSteppers";
import { TilingChoice } from "../widgets/TilingChoice";
import { useAnswer } from "../widgets/useAnswer";
import { group, t } from "../words";
import { Extras } from "./Extras";
import { Layouts, useLayouts } from "./Layouts";
import { boardOf, choosesColour, type Draft, type SetupForm, withBoard } from "./setup-form";

const DENSITY = { min: 0, max: 33 };

export function newSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

interface Props {
  initial: Draft;
  invitation?: boolean;
  /** Whether another sheet lies over it. */
  covered?: boolean;
  onChange?: (draft: Draft) => void;
  /** A way back that confirms nothing. */
  onDone?: () => void;
  confirm: string;
  onConfirm: (draft: Draft) => void;
  onEdit?: (fen: string, setup: Setup, opener: HTMLElement) => void;
}

/** The size, the barriers and the extras, with a preview. */
export function BoardForm(props: Props): JSX.Element {
  const { onEdit, onDone, invitation = false, covered = false } = props;
  const [setup, setSetup] = useState(props.initial.setup);
  const [seed, setSeed] = useState(props.initial.seed);
  useLayoutEffect(() => props.onChange?.({ setup, seed }), [setup, seed]);
  const board = useAnswer(() => preview(setup, seed, invitation), [setup, seed]);
  const change: SetupForm["change"] = (change) => setSetup((now) => ({ ...now, ...change }));
  const layouts = useLayouts({ setup, change }, covered);

  // A layout has its own size, so choosing another size leaves the layout.
  const chosen = boardOf(setup);
  const inLayout = chosen.barriers === "layout";
  const shape = inLayout && board?.tiling === setup.tiling ? board : chosen.shape;
  const barriers = inLayout ? "none" : chosen.barriers;

  return (
    <div class="new-game">
      <div class="shape">
        <div class="preview">
          {board && (
            <MiniBoard board={board} label={t("newGame-preview", { size: sizeText(board) })} />
          )}
        </div>
        <div class="steppers">
          <SizeSteppers
            shape={shape}
            onChange={(shape) => change(withBoard(setup, { shape, barriers }))}
          />
        </div>
      </div>
      <div class="sheet-body">
        <TilingChoice value={setup.tiling} onChange={(tiling) => change({ tiling })} />
        <Barriers
          setup={setup}
          change={change}
          layouts={layouts}
          onShuffle={() => setSeed(newSeed())}
        />
        {(invitation || choosesColour(setup)) && <ColourChoice setup={setup} change={change} />}
        <Extras setup={setup} change={change} invitation={invitation} />
      </div>
      <div class="start">
        {onEdit && (
          <IconButton
            icon="edit"
            label={t("editor-open")}
            onPress={(button) =>
              preview({ ...setup, headStart: 0 }, seed, false)
                .then((even) => examine({ type: "cells", ...even }))
                .then(({ fen }) => onEdit(fen, setup, button))
            }
          />
        )}
        {onDone && <Button label={t("newGame-done")} onPress={onDone} />}
        <Button label={props.confirm} primary onPress={() => props.onConfirm({ setup, seed })} />
      </div>
    </div>
  );
}

function ColourChoice({ setup, change }: SetupForm): JSX.Element {
  const colour = (side: Side): JSX.Element => (
    <>
      <Drop side={side} />
      {t(`newGame-colours-${side}`)}
    </>
  );
  return (
    <Choice
      label={t("newGame-colour")}
      options={{ red: colour("red"), blue: colour("blue"), random: t("newGame-colours-random") }}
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
  const { barriers, density } = boardOf(setup);
  const isJustChosen = useRef(false);
  const choose = (barriers: Setup["barriers"]): void => {
    isJustChosen.current = true;
    change(withBoard(setup, { barriers }));
  };
  // On a short screen the details would otherwise open out of sight.
  useEffect(() => {
    if (isJustChosen.current) details.current?.scrollIntoView(false);
    isJustChosen.current = false;
  }, [barriers]);

  return (
    <>
      <Choice
        label={t("newGame-barriers")}
        options={group("newGame-barrierKinds")}
        value={barriers}
        onChange={choose}
      />
      <div ref={details}>
        {barriers === "random" && (
          <Slider
            label={t("newGame-density")}
            value={density}
            valueText={t("percent", { percent: density })}
            {...DENSITY}
            onChange={(density) => change(withBoard(setup, { density }))}
          >
            <IconButton icon="shuffle" label={t("newGame-shuffle")} onPress={onShuffle} />
          </Slider>
        )}
        {barriers === "layout" && <Layouts setup={setup} change={change} all={layouts} />}
      </div>
    </>
  );
}
