// The messages of ui/languages, for tests.

import { join } from "node:path";
import { readLanguages } from "../../ui/fluent";
import { ROOT } from "./bridge";

export const LANGUAGES = readLanguages(join(ROOT, "ui/languages"));

/** The texts of the first screen's messages whose ids begin with `prefix`. They take no arguments. */
export function textsOf(prefix, language = "en") {
  const messages = [...LANGUAGES.get(language).get("game.ftl")];
  return messages
    .filter(([id]) => id.startsWith(prefix))
    .map(([, it]) => it.value.elements[0].value);
}
