// A study that stays open, at the same move, while other sheets come and go over it.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type {
  AnalysisView,
  NodeView,
  NotesView,
  State,
  StudyRequest,
  StudyView,
} from "../generated/api";
import type { StudySubject } from "../route";
import { inStudy, notesOf, openStudy } from "../service";
import { type Attempt, useAttempt } from "../widgets/useAttempt";

/** What every part of the study is given. */
export interface Opened {
  study: StudyView;
  analysis: AnalysisView;
  notes: NotesView;
  /** The current move. */
  node: NodeView;
  /** The start, and then the game's own moves. */
  mainLine: NodeView[];
  ask: (request: StudyRequest) => void;
}

function movesTo({ notes, node }: Opened): string[] {
  const byId = new Map(notes.nodes.map((it) => [it.id, it]));
  const moves = [];
  for (let at: NodeView | undefined = node; at?.text; at = byId.get(at.parent ?? 0))
    moves.push(at.text);
  return moves.reverse();
}

export function useNotes(
  state: State,
  subject: StudySubject,
  covered: boolean,
): { opened: Opened | null; error: string; attempt: Attempt } {
  const { error, attempt } = useAttempt();
  const [id, setId] = useState<string | null>(null);
  const [fetched, setFetched] = useState<{ id: string; notes: NotesView } | null>(null);
  // It is shown until the next is whole, and while the sheet slides away.
  const latest = useRef<Opened | null>(null);
  const study = state.study?.game.id === id ? state.study : null;
  const analysis = study?.task.type === "analysis" ? study.task : null;

  // A sheet above may have put another study in its place.
  useLayoutEffect(() => {
    if (covered || study) return;
    const [before, game] = [latest.current, latest.current?.analysis.stored];
    const open = async (): Promise<void> => {
      const opened = await openStudy(game ? { type: "game", game, plies: null } : subject);
      if (before) await inStudy(opened, { type: "follow", moves: movesTo(before) });
      setId(opened);
    };
    attempt(open());
  }, [covered]);
  useLayoutEffect(() => {
    if (id && analysis) attempt(notesOf(id).then((notes) => setFetched({ id, notes })));
  }, [id, analysis?.revision]);

  const notes = fetched?.id === id ? fetched.notes : null;
  const node = notes?.nodes.find((it) => it.id === analysis?.node);
  if (study && analysis && notes && node) {
    const mainLine = notes.nodes.filter(({ depth }) => depth === 0);
    const ask = (request: StudyRequest): void => attempt(inStudy(study.game.id, request));
    latest.current = { study, analysis, notes, node, mainLine, ask };
  }
  return { opened: latest.current, error, attempt };
}
