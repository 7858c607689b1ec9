// The coach's words on the game screen.

import type { HintView, RatingChange } from "../generated/api";
import { signed } from "../numbers";
import { t } from "../words";

export function hintLine(hint: HintView): string {
  if (hint.type === "piece") return t("hint-piece", { from: hint.from });
  const { jump, from, to } = hint.hinted;
  return t(jump ? "hint-jump" : "hint-clone", { from, to });
}

export function ratingChange({ before, after, provisional }: RatingChange): string {
  const rating = `${after}${provisional ? "?" : ""}`;
  if (before === null || after === before) return t("unrated-rating", { rating });
  return t("unrated-change", { rating, change: signed(after - before) });
}
