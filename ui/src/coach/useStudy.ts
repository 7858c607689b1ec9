import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { State, StudyView, Subject } from "../generated/api";
import { openStudy } from "../service";
import { useAttempt } from "../widgets/useAttempt";

/** Opens a study, and gives its latest view or why there is none. */
export function useStudy(
  state: State,
  subject: Subject,
): { study: StudyView | null; error: string } {
  const [id, setId] = useState<string | null>(null);
  const { error, attempt } = useAttempt();
  // The service lets go of it while its sheet is still sliding away.
  const latest = useRef<StudyView | null>(null);
  useLayoutEffect(() => attempt(openStudy(subject).then(setId)), [JSON.stringify(subject)]);
  if (state.study?.game.id === id) latest.current = state.study;
  return { study: latest.current, error };
}
