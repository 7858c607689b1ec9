import type { JSX } from "preact";
import type { OpenSheet } from "../route";
import { coach } from "../service";
import { text } from "../text";
import { Button, IconButton } from "../widgets/buttons";

/** A bar over the first game, which can be played all the same. */
export function TutorialOffer({ openSheet }: { openSheet: OpenSheet }): JSX.Element {
  const { offer, take, decline } = text.coach.tutorial;
  return (
    <div class="notice welcome">
      <p>{offer}</p>
      <Button primary label={take} onPress={(button) => openSheet({ type: "tutorial" }, button)} />
      <IconButton icon="close" label={decline} onPress={() => coach({ type: "declineTutorial" })} />
    </div>
  );
}
