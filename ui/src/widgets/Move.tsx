// A move in a list of moves.

import type { JSX } from "preact";
import type { Colour } from "../generated/api";
import { t } from "../words";

const PASS = "0000";

interface Props {
  number: number;
  side: Colour;
  /** There every move has a number of its own. */
  inParty: boolean;
  /** Empty for the start. */
  text: string;
  /** Whether blue's move has its number too. */
  numbered: boolean;
  after?: string;
  current: boolean;
  onPress: (button: HTMLElement) => void;
}

export function moveText(move: string): string {
  return move === PASS ? t("study-pass") : move || t("study-start");
}

export function Move(props: Props): JSX.Element {
  const { number, side, current } = props;
  const isFirst = side === "red" || props.inParty;
  const hasNumber = props.text && (isFirst || props.numbered);
  return (
    <button
      type="button"
      class={props.text && side}
      aria-current={current}
      tabIndex={current ? 0 : -1}
      onClick={(event) => props.onPress(event.currentTarget)}
    >
      {hasNumber && <small>{isFirst ? `${number}. ` : `${number}… `}</small>}
      {moveText(props.text)}
      {props.after}
    </button>
  );
}

/** Not `scrollIntoView`, which would also move a sheet that is sliding in. */
export function showCurrent(list: HTMLElement | null): void {
  const current = list?.querySelector<HTMLElement>('[aria-current="true"]');
  if (!list || !current) return;
  list.scrollLeft = current.offsetLeft - (list.clientWidth - current.offsetWidth) / 2;
  list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
  if (list.contains(document.activeElement)) current.focus({ preventScroll: true });
}
