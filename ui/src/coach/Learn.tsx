import type { JSX } from "preact";
import type { OpenSheet, Route } from "../route";
import type { IconName } from "../widgets/Icon";
import { Link } from "../widgets/Link";
import { t } from "../words";
import { FIRST_STRATEGY } from "./Tutorial";

/** From the first steps to the last. */
export function Learn({ openSheet }: { openSheet: OpenSheet }): JSX.Element {
  const link = (icon: IconName, label: string, detail: string, route: Route): JSX.Element => (
    <Link {...{ icon, label, detail }} onPress={(button) => openSheet(route, button)} />
  );
  return (
    <div class="sheet-body learn">
      {link("play", t("tutorial-title"), t("learn-tutorial"), { type: "tutorial" })}
      {link("hint", t("tutorial-strategy"), t("learn-strategy"), {
        type: "tutorial",
        from: FIRST_STRATEGY,
      })}
      {link("puzzle", t("puzzles-title"), t("learn-puzzles"), { type: "puzzles" })}
      {link("bars", t("progress-title"), t("learn-progress"), { type: "progress" })}
    </div>
  );
}
