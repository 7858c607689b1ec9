// Gives the words of ui/languages, in the language that is loaded.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import type { Messages } from "#messages";
import { type Language, languageFor, localeOf, RIGHT_TO_LEFT } from "./languages";

/** The first screen needs only the game's words. */
type Part = "game" | "sheets";
/** Where the id is one of several, they must do for each. */
type Arguments<Id extends keyof Messages> = Messages[Id] extends () => void
  ? []
  : Messages[Id] extends (values: infer Values) => void
    ? [Values]
    : never;
type Endings<Prefix extends string, Id = keyof Messages> = Id extends `${Prefix}-${infer Ending}`
  ? Ending
  : never;

const FILES = import.meta.glob<string>("../languages/*/*.ftl", { import: "default" });

let loaded: { language: Language; parts: Part[]; bundle: FluentBundle; ids: string[] } | undefined;
let loading = Promise.resolve();

export function t<Id extends keyof Messages>(id: Id, ...[values]: Arguments<Id>): string {
  const pattern = loaded?.bundle.getMessage(id)?.value;
  if (!loaded || !pattern) throw new Error(`the words for ${id} are not loaded`);
  return loaded.bundle.formatPattern(pattern, values as Record<string, string | number>);
}

/** All the messages `prefix-ending`, by their endings and in the English order. */
export function group<Prefix extends string>(prefix: Prefix): Record<Endings<Prefix>, string> {
  const ids = loaded?.ids.filter((id) => id.startsWith(`${prefix}-`)) ?? [];
  const entries = ids.map((id) => [id.slice(prefix.length + 1), t(id as "close")]);
  return Object.fromEntries(entries);
}

export function currentLanguage(): Language | undefined {
  return loaded?.language;
}

/** For `Intl`. */
export function locale(): string | undefined {
  return loaded?.bundle.locales[0];
}

/** Without a language it keeps the current one, or takes the system's. The parts that are there already stay. */
export function loadWords(wanted: { language?: Language; parts: Part[] }): Promise<void> {
  // One at a time, so that a part never arrives in a language that has been left.
  const load = async (): Promise<void> => {
    const language = wanted.language ?? loaded?.language ?? languageFor(null);
    const parts = [...new Set([...(loaded?.parts ?? []), ...wanted.parts])];
    if (language === loaded?.language && parts.length === loaded.parts.length) return;
    const files = parts.map((part) => FILES[`../languages/${language}/${part}.ftl`]?.());
    const resources = (await Promise.all(files)).map((file) => new FluentResource(file ?? ""));
    const isMirrored = RIGHT_TO_LEFT.includes(language);
    // Moves and codes run the other way there, and must not reorder the words round them.
    const bundle = new FluentBundle(localeOf(language), { useIsolating: isMirrored });
    for (const resource of resources) bundle.addResource(resource);
    const ids = resources.flatMap(({ body }) => body.map(({ id }) => id));
    loaded = { language, parts, bundle, ids };
    Object.assign(document.documentElement, { lang: language, dir: isMirrored ? "rtl" : "ltr" });
  };
  loading = loading.then(load, load);
  return loading;
}
