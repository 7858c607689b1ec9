// The strip of layouts under More.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { builtInName, sameName } from "../editor/names";
import type { LayoutView } from "../generated/api";
import { layouts, preview } from "../service";
import { Fitted } from "../widgets/Fitted";
import { Choice } from "../widgets/fields";
import { MiniBoard } from "../widgets/MiniBoard";
import { t } from "../words";
import { boardOf, type SetupForm, withBoard } from "./setup-form";

/** They are listed again after the editor has `covered` the form, and the choice keeps its name. */
export function useLayouts({ setup, change }: SetupForm, covered: boolean): LayoutView[] {
  const [saved, setSaved] = useState<LayoutView[]>([]);
  const [unsaved, setUnsaved] = useState<LayoutView[]>([]);
  const isOfTheTiling = ({ board }: LayoutView): boolean => board.tiling === setup.tiling;
  const list = async (): Promise<void> => {
    const id = boardOf(setup).layout;
    const name = saved.find((it) => it.id === id)?.name;
    const now = (await layouts()).filter(isOfTheTiling);
    const chosen =
      now.find((it) => it.id === id) ??
      now.find((it) => name && it.name && sameName(it.name, name));
    if (chosen && chosen.id !== id) change(withBoard(setup, { layout: chosen.id }));
    // A board from the editor need not have been saved.
    const bare = withBoard({ ...setup, headStart: 0 }, { barriers: "layout" });
    const board = chosen ? null : await preview(bare, 0, false);
    setUnsaved(board ? [{ id, name: null, board }] : []);
    setSaved(now);
  };
  useLayoutEffect(() => {
    if (!covered) list();
  }, [covered, setup.tiling]);
  return [...unsaved, ...saved].filter(isOfTheTiling);
}

export function layoutName({ id, name }: LayoutView): string {
  return name ?? builtInName(id) ?? t("editor-unnamed");
}

export function Layouts({ setup, change, all }: SetupForm & { all: LayoutView[] }): JSX.Element {
  const { layout } = boardOf(setup);
  const strip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const chosen = all.findIndex(({ id }) => id === layout);
    const row = strip.current?.querySelector(".options");
    if (row) row.scrollLeft = ((chosen + 0.5) / all.length) * row.scrollWidth - row.clientWidth / 2;
  }, [all.length, layout]);

  // A mouse can't swipe, so its wheel moves the strip.
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    strip.current?.querySelector(".options")?.scrollBy(event.deltaX + event.deltaY, 0);
  };

  const options = all.map((it): [string, JSX.Element] => [
    it.id,
    <>
      <MiniBoard board={it.board} />
      <Fitted text={layoutName(it)} />
    </>,
  ]);
  return (
    <div ref={strip} onWheel={onWheel}>
      <Choice
        class="gallery layouts"
        label={t("newGame-layout")}
        options={Object.fromEntries(options)}
        value={layout}
        onChange={(layout) => change(withBoard(setup, { layout }))}
      />
    </div>
  );
}
