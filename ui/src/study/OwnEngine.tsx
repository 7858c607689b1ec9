import type { JSX } from "preact";
import { addEngine } from "#backend";
import { shortName } from "../names";
import { send } from "../service";
import { Button } from "../widgets/buttons";
import { useAttempt } from "../widgets/useAttempt";
import { t } from "../words";

/** Adds or removes the player's own engine, which only a desktop can run. */
export function OwnEngine({ name }: { name: string | null }): JSX.Element {
  const { error, attempt } = useAttempt();
  return (
    <>
      <Button
        label={
          name === null
            ? t("study-engine-add")
            : t("study-engine-forget", { name: shortName(name) })
        }
        onPress={() => attempt(name === null ? addEngine() : send({ type: "forgetEngine" }))}
      />
      <p class="trouble" role="alert">
        {error}
      </p>
    </>
  );
}
