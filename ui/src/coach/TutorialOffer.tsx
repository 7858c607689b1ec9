import type { JSX } from "preact";
import type { OpenSheet } from "../route";
import { coach } from "../service";
import { Button, IconButton } from "../widgets/buttons";
import { t } from "../words";

/** A bar over the first game, which can be played all the same. */
export function TutorialOffer({ openSheet }: { openSheet: OpenSheet }): JSX.Element {
  return (
    <div class="notice welcome">
      <p>{t("tutorial-offer")}</p>
      <Button
        primary
        label={t("tutorial-take")}
        onPress={(button) => openSheet({ type: "tutorial" }, button)}
      />
      <IconButton
        icon="close"
        label={t("tutorial-decline")}
        onPress={() => coach({ type: "declineTutorial" })}
      />
    </div>
  );
}
