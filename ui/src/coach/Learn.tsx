import type { JSX } from "preact";
import type { OpenSheet, Route } from "../route";
import { text } from "../text";
import type { IconName } from "../widgets/Icon";
import { Link } from "../widgets/Link";
import { FIRST_STRATEGY } from "./Tutorial";

/** From the first steps to the last. */
export function Learn({ openSheet }: { openSheet: OpenSheet }): JSX.Element {
  const { coach, learn } = text;
  const link = (icon: IconName, label: string, detail: string, route: Route): JSX.Element => (
    <Link {...{ icon, label, detail }} onPress={(button) => openSheet(route, button)} />
  );
  return (
    <div class="sheet-body learn">
      {link("play", coach.tutorial.title, learn.tutorial, { type: "tutorial" })}
      {link("hint", coach.tutorial.strategy, learn.strategy, {
        type: "tutorial",
        from: FIRST_STRATEGY,
      })}
      {link("puzzle", coach.puzzles.title, learn.puzzles, { type: "puzzles" })}
      {link("bars", coach.progress.title, learn.progress, { type: "progress" })}
    </div>
  );
}
