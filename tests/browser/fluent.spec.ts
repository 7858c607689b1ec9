// What the build makes of a translation's faults.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { argumentsOf, readLanguages } from "../../ui/fluent";
import { LANGUAGES, textsOf } from "./words";

const ENGLISH = `
left = { $moves } left for { $name }
play = { $side ->
    [red] You play red
   *[blue] You play blue
  }
`;
const [, LEFT, PLAY] = ENGLISH.match(/(left.*?\n)(.*)/s);
const plural = (forms) => `left = { $moves ->\n${forms}\n *[other] { $name }\n }\n`;

function read(russian) {
  const folder = test.info().outputPath();
  for (const [language, text] of Object.entries({ en: ENGLISH, ru: russian })) {
    mkdirSync(join(folder, language), { recursive: true });
    writeFileSync(join(folder, language, "game.ftl"), text);
  }
  return readLanguages(folder);
}

test("each fault of a translation is named", () => {
  for (const [russian, fault] of [
    [LEFT, "play is missing"],
    [`${ENGLISH}more = Ещё`, "more is not in the English file"],
    [ENGLISH + LEFT, "left stands twice"],
    [ENGLISH.replace("$name", "$nom"), "left has $nom, which it is not given"],
    [ENGLISH.replace("{ $name }", ""), "left lacks $name"],
    [ENGLISH.replace("[red]", "[rot]"), "play must choose by $side among [red, blue]"],
    [plural("  [one] ход") + PLAY, "left lacks the form [few]"],
    [ENGLISH.replace("$name }", "$name"), "game.ftl:2: Expected token"],
  ]) {
    expect(() => read(russian)).toThrow(fault);
  }
});

test("a file that Windows has saved reads like a clean one", () => {
  const messages = (text) => [...read(text).get("ru").get("game.ftl").values()];
  const [clean, saved] = [ENGLISH, `\uFEFF${ENGLISH.trim().replaceAll("\n", "\r\n")}`].map(
    messages,
  );
  expect(saved.map((it, index) => it.equals(clean[index]))).toEqual([true, true]);
});

test("an argument that any language counts by must be a number", () => {
  const languages = [...read(plural(" [one] а\n [few] б\n [many] в") + PLAY).values()];
  const typeOf = (id) => argumentsOf(languages.map((files) => files.get("game.ftl").get(id)));
  expect(typeOf("left")).toBe("values: { moves: number; name: string | number }");
  expect(typeOf("play")).toBe('values: { side: "red" | "blue" }');
});

test("every language has 32 different traits and animals for its players' names", () => {
  for (const language of LANGUAGES.keys()) {
    for (const list of ["traits", "animals"]) {
      const [text] = textsOf(`nearby-generated-${list}`, language);
      expect(new Set(text.split(/\s*,\s*/)).size, `${list} in ${language}`).toBe(32);
    }
  }
});
