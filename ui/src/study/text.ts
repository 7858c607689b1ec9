// What a review and the engine have found, in words.

import type { Cause, Outlook, Side, SlideView } from "../generated/api";
import { t } from "../words";

export function causeText(why: Cause, opponent: Side): string {
  const counts = { moves: 0, takes: 0, pieces: 0, exposed: 0, ...why };
  return t(`study-review-cause-${why.type}`, { ...counts, opponent });
}

/** `own` is the side of the person who reads it, if they played. */
export function slideText({ loser, first, last }: SlideView, own: Side | undefined): string {
  const whose = own ? (loser === own ? "ours" : "theirs") : "named";
  const span = first === last ? "move" : "moves";
  return t(`study-review-slide-${whose}`, { span, loser, first, last });
}

export function outlookText(outlook: Outlook): string {
  if (outlook.type === "chance") return percentText(outlook.percent);
  return t(`study-engine-outlook-${outlook.type}`, { moves: outlook.moves });
}

export function percentText(percent: number | null): string {
  return percent === null ? "–" : t("percent", { percent });
}
