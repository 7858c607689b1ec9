// The sheet of an invitation, theirs or ours. The service opens and closes it.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { sizeText } from "../board/text";
import { spokenClock } from "../clock-text";
import { ignoreSecondTap } from "../double-tap";
import type { IncomingView, NearbyView, OutgoingView, Setup } from "../generated/api";
import { isolated, shortName } from "../names";
import { nearby } from "../service";
import { sounds } from "../sound";
import { Button } from "../widgets/buttons";
import { Drop, MiniBoard } from "../widgets/MiniBoard";
import { Sheet } from "../widgets/Sheet";
import { t } from "../words";
import { Avatar } from "./Avatar";
import { Players } from "./Players";

/** An invitation comes unasked, so a tap that was aimed at what lay there before must not answer. */
const LOCKED_MS = 500;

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
      title={t("nearby-invitation-incoming")}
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
              {t(rematch ? "nearby-invitation-asksRematch" : "nearby-invitation-asks", {
                who: isolated(name),
              })}
            </h3>
            <p class="label">
              {friend ? t("nearby-invitation-friend") : t("nearby-invitation-stranger")}
            </p>
          </div>
        </div>
        <Terms {...incoming} />
      </div>
      <div class="offers">
        <Button label={t("nearby-invitation-decline")} disabled={locked} onPress={answer(false)} />
        <Button
          primary
          label={t("nearby-invitation-accept")}
          disabled={locked}
          onPress={answer(true)}
        />
      </div>
    </Sheet>
  );
}

function Outgoing({ outgoing, setup, seed }: Board & { outgoing: OutgoingView }): JSX.Element {
  const { name, sent, setback } = outgoing;
  const cancel = (): unknown => nearby({ type: "cancel" });
  const switchToSquares = (): unknown =>
    nearby({ type: "setBoard", setup: { ...setup, tiling: "squares" } }).then(cancel);
  const progress = name
    ? t(sent ? "nearby-invitation-waiting" : "nearby-invitation-calling", { who: shortName(name) })
    : t("nearby-invitation-searching");
  const title = setback ? t("nearby-invitation-failed") : t("nearby-invitation-outgoing");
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
            {setback
              ? t(`nearby-setbacks-${setback.type}`, {
                  who: shortName(name ?? t("nearby-invitation-someone")),
                })
              : progress}
          </h3>
        </div>
        {setback?.type === "ambiguous" && <Players players={setback.matches} seed={seed} />}
        {!setback && <Terms {...outgoing} />}
      </div>
      <div class="offers">
        <Button
          label={
            setback && setback.type !== "ambiguous"
              ? t("nearby-invitation-ok")
              : t("nearby-invitation-cancel")
          }
          onPress={cancel}
        />
        {setback?.type === "noHexagons" && (
          <Button
            primary
            label={t("nearby-invitation-switchToSquares")}
            onPress={switchToSquares}
          />
        )}
      </div>
    </Sheet>
  );
}

function Terms({ board, side, extras }: IncomingView | OutgoingView): JSX.Element {
  const { headStart, timeControl } = extras;
  const size = sizeText(board);
  return (
    <div class="terms">
      <MiniBoard board={board} label={t("newGame-preview", { size })} />
      <div>
        <b>
          <Drop side={side} />
          {t("nearby-invitation-youPlay", { side })}
        </b>
        <p class="label">{`${size} · ${t(side === board.turn ? "nearby-invitation-youStart" : "nearby-invitation-theyStart")}`}</p>
        {headStart && (
          <p class="label">
            {t(headStart.side === side ? "extras-headStart-ours" : "extras-headStart-theirs", {
              pieces: headStart.pieces,
            })}
          </p>
        )}
        {timeControl && <p class="label">{spokenClock(timeControl)}</p>}
      </div>
    </div>
  );
}
