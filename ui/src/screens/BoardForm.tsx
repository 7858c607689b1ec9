import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardView, LayoutView, Setup, Side } from "../generated/api";
import { examine, layouts, preview } from "../service";
import { text } from "../text";
import { Button, IconButton } from "../widgets/buttons";
import { Choice, Slider, Stepper } from "../widgets/fields";
import { Drop, MiniBoard } from "../widgets/MiniBoard";
import { Extras } from "./Extras";

export const SIDE_LENGTH = { min: 5, max: 10 };
const DENSITY = { min: 0, max: 33 };

const words = text.newGame;

export interface Form {
  setup: Setup;
  change: (change: Partial<Setup>) => void;
}

export function newSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

export function usePreview(setup: Setup, seed: number, invitation: boolean): BoardView | null {
  const [board, setBoard] = useState<BoardView | null>(null);
  useLayoutEffect(() => {
    let current = true;
    preview(setup, seed, invitation).then((board) => current && setBoard(board));
    return () => {
      current = false;
    };
  }, [setup, seed]);
  return board;
}

interface Props {
  last: Setup;
  seed?: number;
  invitation?: boolean;
  /** The fields above the barriers. */
  players: (form: Form) => JSX.Element;
  confirm: string;
  onConfirm: (setup: Setup, seed: number) => void;
  onEdit?: (fen: string, opener: HTMLElement) => void;
}

/** The size, the barriers and the extras, with a preview. */
export function BoardForm(props: Props): JSX.Element {
  const { onEdit, invitation = false } = props;
  const [setup, setSetup] = useState(props.last);
  const [seed, setSeed] = useState(props.seed ?? newSeed);
  const board = usePreview(setup, seed, invitation);
  const change: Form["change"] = (change) => setSetup((now) => ({ ...now, ...change }));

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
        <Barriers setup={setup} change={change} onShuffle={() => setSeed(newSeed())} />
        <Extras setup={setup} change={change} invitation={invitation} />
      </div>
      <div class="start">
        {onEdit && (
          <IconButton
            icon="edit"
            label={text.library.editor.open}
            onPress={(by) =>
              preview({ ...setup, headStart: 0 }, seed, false)
                .then((even) => examine({ type: "cells", ...even }))
                .then(({ fen }) => onEdit(fen, by))
            }
          />
        )}
        <Button label={props.confirm} primary onPress={() => props.onConfirm(setup, seed)} />
      </div>
    </div>
  );
}

export function ColourChoice({ setup, change }: Form): JSX.Element {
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

function Barriers({ setup, change, onShuffle }: Form & { onShuffle: () => void }): JSX.Element {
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
        {setup.barriers === "layout" && <Layouts setup={setup} change={change} />}
      </div>
    </>
  );
}

function Layouts({ setup, change }: Form): JSX.Element {
  const [all, setAll] = useState<LayoutView[]>([]);
  const strip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // A board from the editor need not have been saved.
    const withChosen = async (known: LayoutView[]): Promise<LayoutView[]> =>
      known.some(({ id }) => id === setup.layout)
        ? known
        : [
            {
              id: setup.layout,
              name: text.library.editor.unnamed,
              board: await preview({ ...setup, headStart: 0 }, 0, false),
            },
            ...known,
          ];
    layouts().then(withChosen).then(setAll);
  }, []);
  useLayoutEffect(() => {
    const chosen = all.findIndex(({ id }) => id === setup.layout);
    const row = strip.current?.querySelector(".options");
    if (row) row.scrollLeft = ((chosen + 0.5) / all.length) * row.scrollWidth - row.clientWidth / 2;
  }, [all, setup.layout]);

  // A mouse can't swipe, so its wheel moves the strip.
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    strip.current?.querySelector(".options")?.scrollBy(event.deltaX + event.deltaY, 0);
  };

  const options = all.map(({ id, name, board }): [string, JSX.Element] => [
    id,
    <>
      <MiniBoard board={board} />
      <bdi>{name ?? words.layoutName(id)}</bdi>
    </>,
  ]);
  return (
    <div ref={strip} onWheel={onWheel}>
      <Choice
        class="layouts"
        label={words.layout}
        options={Object.fromEntries(options)}
        value={setup.layout}
        onChange={(layout) => change({ layout })}
      />
    </div>
  );
}
