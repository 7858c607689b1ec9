// The sheet of an invitation, theirs or ours. The service opens and closes it.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { ignoreSecondTap } from "../double-tap";
import type { IncomingView, NearbyView, OutgoingView, Setup } from "../generated/api";
import { nearby } from "../service";
import { sounds } from "../sound";
import { text } from "../text";
import { Button } from "../widgets/buttons";
import { Drop, MiniBoard } from "../widgets/MiniBoard";
import { Sheet } from "../widgets/Sheet";
import { Avatar } from "./Avatar";
import { Players } from "./Players";

/** An invitation comes unasked, so a tap that was aimed at what lay there before must not answer. */
const LOCKED_MS = 500;

const words = text.nearby.invitation;

/** What our invitations are made from. */
interface Board {
  setup: Setup;
  seed: number;
}

export function Invitation({ view, ...board }: Board & { view: NearbyView }): JSX.Element | null {
  const [opener] = useState(document.activeElement);
  useLayoutEffect(() => {
    ignoreSecondTap();
    return () => {
      ignoreSecondTap();
      // After the render, when the opener is no longer hidden.
      queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
    };
  }, [opener]);
  if (view.incoming) return <Incoming key={view.incoming.id} incoming={view.incoming} />;
  return view.outgoing && <Outgoing outgoing={view.outgoing} {...board} />;
}

function Incoming({ incoming }: { incoming: IncomingView }): JSX.Element {
  const { id, name, friend, rematch } = incoming;
  const [locked, setLocked] = useState(true);
  useLayoutEffect(() => {
    sounds.ask();
    const timer = setTimeout(() => setLocked(false), LOCKED_MS);
    return () => clearTimeout(timer);
  }, []);
  const answer = (accept: boolean) => (): unknown =>
    locked || nearby({ type: "answer", invitation: id, accept });
  return (
    <Sheet
      name="invitation"
      title={words.incoming}
      place="top"
      ignoresOutsideTap
      describedBy={id}
      onClose={answer(false)}
    >
      <div id={id} class="sheet-body">
        <div class="asker">
          <Avatar name={name} />
          <div>
            <h3>
              <bdi>{name}</bdi> {rematch ? words.asksRematch : words.asks}
            </h3>
            <p class="label">{friend ? words.friend : words.stranger}</p>
          </div>
        </div>
        <Terms {...incoming} />
      </div>
      <div class="offers">
        <Button label={words.decline} disabled={locked} onPress={answer(false)} />
        <Button primary label={words.accept} disabled={locked} onPress={answer(true)} />
      </div>
    </Sheet>
  );
}

function Outgoing({ outgoing, setup, seed }: Board & { outgoing: OutgoingView }): JSX.Element {
  const { name, sent, setback } = outgoing;
  const cancel = (): unknown => nearby({ type: "cancel" });
  const switchToSquares = (): unknown =>
    nearby({ type: "setBoard", setup: { ...setup, tiling: "squares" } }).then(cancel);
  const progress = name ? (sent ? words.waiting : words.calling)(name) : words.searching;
  const title = setback ? words.failed : words.outgoing;
  return (
    <Sheet
      name="invitation"
      title={title}
      place="top"
      ignoresOutsideTap={!setback}
      onClose={cancel}
    >
      <div class="sheet-body">
        <div class="asker">
          {name && <Avatar name={name} />}
          <h3 aria-live="polite">
            {setback ? text.nearby.setbacks[setback.type](name ?? words.someone) : progress}
          </h3>
        </div>
        {setback?.type === "ambiguous" && <Players players={setback.matches} seed={seed} />}
        {!setback && <Terms {...outgoing} />}
      </div>
      <div class="offers">
        <Button
          label={setback && setback.type !== "ambiguous" ? words.ok : words.cancel}
          onPress={cancel}
        />
        {setback?.type === "noHexagons" && (
          <Button primary label={words.switchToSquares} onPress={switchToSquares} />
        )}
      </div>
    </Sheet>
  );
}

function Terms({ board, side, extras }: IncomingView | OutgoingView): JSX.Element {
  const { headStart, timeControl } = extras;
  const size = text.size(board);
  return (
    <div class="terms">
      <MiniBoard board={board} label={text.newGame.preview(size)} />
      <div>
        <b>
          <Drop side={side} />
          {words.youPlay(side)}
        </b>
        <p class="label">{`${size} · ${words.starts(side === board.turn)}`}</p>
        {headStart && (
          <p class="label">{text.extras.headStartOf(headStart.side === side, headStart.pieces)}</p>
        )}
        {timeControl && <p class="label">{text.extras.clockOf(timeControl)}</p>}
      </div>
    </div>
  );
}
