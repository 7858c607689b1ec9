// The row of boards on New game's first page.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { sizeText } from "../board/text";
import type { Barriers, LayoutView, Setup } from "../generated/api";
import { preview } from "../service";
import { Fitted } from "../widgets/Fitted";
import { Choice } from "../widgets/fields";
import { MiniBoard } from "../widgets/MiniBoard";
import { useAnswer } from "../widgets/useAnswer";
import { t } from "../words";
import { layoutName, useLayouts } from "./Layouts";
import { boardOf, type SetupForm, withBoard } from "./setup-form";

function onSquares(setup: Setup, side: number, barriers: Barriers): Setup {
  return { ...setup, tiling: "squares", width: side, height: side, barriers };
}

/** The same for two setups that give the same kind of board. */
function boardId(setup: Setup): string {
  const { shape, barriers, layout } = boardOf(setup);
  return barriers === "layout" ? layout : `${sizeText(shape)} ${barriers}`;
}

export function Boards(props: SetupForm & { seed: number; covered: boolean }): JSX.Element {
  const { setup, change, seed } = props;
  const usual = [
    onSquares(setup, 5, "none"),
    onSquares(setup, 7, "none"),
    onSquares(setup, 7, "random"),
    withBoard({ ...setup, tiling: "hexagons" }, { barriers: "layout", layout: "classic" }),
  ];

  // The last place is for a board from More, which stays there while another is tried.
  const layouts = useLayouts(props, props.covered);
  const own = useRef<{ setup: Setup; layout?: LayoutView | undefined }>({
    setup: onSquares(setup, 10, "none"),
  });
  if (!usual.map(boardId).includes(boardId(setup))) {
    const layout = layouts.find(({ id }) => id === boardId(setup));
    own.current = { setup, layout };
  }
  const last = withBoard(
    { ...setup, tiling: own.current.setup.tiling },
    boardOf(own.current.setup),
  );

  const all = [...usual, last];
  const pictures = useAnswer(
    () => Promise.all(all.map((it) => preview({ ...it, headStart: 0 }, seed, false))),
    [JSON.stringify(all.map(boardOf)), last.tiling, seed],
  );
  const sizeOf = (it: Setup): string => sizeText(boardOf(it).shape);
  const ownName = own.current.layout && layoutName(own.current.layout);
  const names = ["", "", t("newGame-barriers"), t("newGame-hexagon"), ownName];
  const options = all.map((it, place): [string, JSX.Element] => [
    String(place),
    <>
      <span class="picture">{pictures?.[place] && <MiniBoard board={pictures[place]} />}</span>
      <Fitted text={names[place] || sizeOf(it)} />
    </>,
  ]);
  return (
    <Choice
      class="gallery boards"
      label={t("newGame-tiling")}
      options={Object.fromEntries(options)}
      value={String(all.map(boardId).indexOf(boardId(setup)))}
      onChange={(place) => change(all[Number(place)] ?? {})}
    />
  );
}
