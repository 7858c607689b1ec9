import type { JSX } from "preact";
import { addEngine } from "#backend";
import { send } from "../service";
import { text } from "../text";
import { Button } from "../widgets/buttons";
import { useAttempt } from "../widgets/useAttempt";

const words = text.study.engine;

/** Adds or removes the player's own engine, which only a desktop can run. */
export function OwnEngine({ name }: { name: string | null }): JSX.Element {
  const { error, attempt } = useAttempt();
  return (
    <>
      <Button
        label={name === null ? words.add : words.forget(text.nearby.name(name))}
        onPress={() => attempt(name === null ? addEngine() : send({ type: "forgetEngine" }))}
      />
      <p class="trouble" role="alert">
        {error}
      </p>
    </>
  );
}
