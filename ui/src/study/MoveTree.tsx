import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { NodeView } from "../generated/api";
import { isParty } from "../seats";
import { Move, showCurrent } from "../widgets/Move";
import { t } from "../words";
import type { Opened } from "./useNotes";

const SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** For the glyphs from 1 to 6. */
export const MARKS = ["!", "?", "!!", "??", "!?", "?!"];

/** The stretches of moves between the places where a variation begins or ends. */
function runsOf(nodes: NodeView[]): NodeView[][] {
  const runs: NodeView[][] = [];
  for (const node of nodes) {
    const run = runs[runs.length - 1];
    if (run && !node.opens && run[0]?.depth === node.depth) run.push(node);
    else runs.push([node]);
  }
  return runs;
}

/** One tab stop: the arrow keys move along it. */
export function MoveTree({ opened }: { opened: Opened }): JSX.Element {
  const { notes, node: current, mainLine, ask } = opened;
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => showCurrent(list.current), [current]);
  const signs = new Map(
    notes.review?.slips.map(({ plies, mark }) => [mainLine[plies + 1], mark && SIGNS[mark]]),
  );
  const move = (node: NodeView, index: number): JSX.Element => {
    const marks = new Set([MARKS[(node.mark ?? 0) - 1], signs.get(node)]);
    return (
      <>
        <Move
          key={node.id}
          {...node}
          inParty={isParty(notes.summary)}
          numbered={index === 0}
          after={[...marks, node.symbols].filter(Boolean).join(" ")}
          current={node === current}
          onPress={() => ask({ type: "go", node: node.id })}
        />
        {node.comment && (
          <span class="said" dir="auto">
            {node.comment}
          </span>
        )}
      </>
    );
  };
  return (
    <nav class="moves" aria-label={t("study-moves")} ref={list}>
      {runsOf(notes.nodes).map((run) => (
        <div
          key={run[0]?.id}
          class={run[0]?.depth ? "run variation" : "run"}
          data-opens={run[0]?.opens}
          style={{ "--depth": Math.min(run[0]?.depth ?? 0, 5) }}
        >
          {run.map((node, index) => move(node, run[0]?.text ? index : index - 1))}
        </div>
      ))}
    </nav>
  );
}
