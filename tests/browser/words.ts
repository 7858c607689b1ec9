// The messages of ui/languages, for tests.

import { join } from "node:path";
import { Resource, serialize, Visitor } from "@fluent/syntax";
import { expect } from "@playwright/test";
import { readLanguages } from "../../ui/fluent";
import { ROOT } from "./bridge";

export const LANGUAGES = readLanguages(join(ROOT, "ui/languages"));

/** The texts of the messages whose ids begin with `prefix`. They take no arguments. */
export function textsOf(prefix, language = "en") {
  const messages = [...LANGUAGES.get(language).values()].flatMap((file) => [...file]);
  return messages
    .filter(([id]) => id.startsWith(prefix))
    .map(([, it]) => it.value.elements[0].value);
}

/** As if the system's language had been changed. */
export async function speak(page, language) {
  await page.evaluate((language) => {
    Object.defineProperty(navigator, "languages", { value: [language], configurable: true });
    dispatchEvent(new Event("languagechange"));
  }, language);
  await expect(page.locator("html")).toHaveAttribute("lang", language);
}

/** The language whose place the pseudo-language takes. */
export const PSEUDO = "id";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÅƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ";

/** English with no plain letter left, and with every vowel doubled, which makes it a third longer. */
class Pseudo extends Visitor {
  visitTextElement(text) {
    const long = text.value.replace(/[aeiou]/g, "$&$&");
    text.value = long.replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)]);
  }
}

export async function usePseudoLanguage(page) {
  for (const [file, messages] of LANGUAGES.get("en")) {
    const resource = new Resource([...messages.values()].map((it) => it.clone()));
    new Pseudo().visit(resource);
    const body = `export default ${JSON.stringify(serialize(resource, {}))};`;
    const chunk = `**/${PSEUDO}-${file.replace(".ftl", "")}*.js`;
    await page.route(chunk, (route) => route.fulfill({ body, contentType: "text/javascript" }));
  }
}

/** In the pseudo-language: all that is shown or spoken, and still has a plain word in it. */
export function englishLeft(page) {
  return page.evaluate(() => {
    // What was said before the language changed, what people have written, and notation.
    const theirs =
      ".spoken[aria-live], bdi:not(.fitted), textarea, pre, summary, option[lang], .code, .address, .notes p, .notes dl, .moves, .lines";
    const names =
      /Ataxx|Ann|Bartholomew|Åsa|Zoë|Brave Otter|Golden Axolotl|<\/?b>|\/tmp\/\S+|#\w+/g;
    const top = document.querySelector(".top .sheet") ?? document.querySelector(".game");
    return [top, ...top.querySelectorAll("*")].flatMap((element) => {
      if (element.closest(theirs)) return [];
      const labels = element.matches("[aria-labelledby]") ? [] : ["aria-label"];
      const texts = [
        ...[...element.childNodes].filter((node) => node.nodeType === 3).map((node) => node.data),
        ...[...labels, "title", "placeholder", "aria-valuetext"].map((it) =>
          element.getAttribute(it),
        ),
      ];
      return texts.filter((text) => /[a-z]{4}|\b[A-Z][a-z]\b/.test(text?.replace(names, "") ?? ""));
    });
  });
}
