// All that can lie over the game: the stack of sheets, and the questions that the service asks.

import { generatedName } from "../nearby/text";
import { nearby } from "../service";
import "../styles/overlays.css";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { State } from "../generated/api";
import { Invitation } from "../nearby/Invitation";
import type { SheetStack } from "../sheet-stack";
import { QuitQuestion } from "../storage/QuitQuestion";
import { Sheet } from "../widgets/Sheet";
import { newSeed } from "./BoardForm";
import { screenFor } from "./routes";

interface Props {
  state: State;
  animated: boolean;
  sheets: SheetStack;
  /** Whether an invitation or the question before quitting is open. */
  asked: boolean;
}

export function Overlays({ state, animated, sheets, asked }: Props): JSX.Element {
  const [seed, setSeed] = useState(newSeed);
  const inNearby = !!sheets.find("nearby");
  useLayoutEffect(() => {
    if (inNearby) setSeed(newSeed());
  }, [inNearby]);

  const name = state.nearby && generatedName(state.nearby);
  useLayoutEffect(() => {
    if (name && name !== state.nearby?.name) nearby({ type: "suggestName", name });
  }, [name]);

  const { open, leaving } = sheets;
  const top = asked ? undefined : open[open.length - 1];
  const close = (): void => {
    const focused = document.activeElement;
    if (!top?.unsaved) sheets.pop();
    else sheets.push({ type: "discard" }, focused instanceof HTMLElement ? focused : document.body);
  };
  return (
    <>
      {(leaving ? [...open, leaving] : open).map((entry) => (
        <Sheet
          key={entry.key}
          name={entry.route.type}
          place={entry === leaving ? "leaving" : entry === top ? "top" : "covered"}
          onClose={close}
          onGone={sheets.forgetLeaving}
          {...screenFor(entry, { state, animated, covered: entry !== top, sheets, seed, setSeed })}
        />
      ))}
      {state.asksToQuit ? (
        <QuitQuestion notice={state.notice} />
      ) : (
        asked &&
        state.nearby && <Invitation view={state.nearby} setup={state.options.setup} seed={seed} />
      )}
    </>
  );
}
