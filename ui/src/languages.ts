/** Each has a folder in ui/languages, and is named here in its own words. */
export const LANGUAGES = {
  en: "English",
  es: "Español",
  "pt-BR": "Português (Brasil)",
  fr: "Français",
  de: "Deutsch",
  it: "Italiano",
  ru: "Русский",
  tr: "Türkçe",
  id: "Bahasa Indonesia",
  ja: "日本語",
  ko: "한국어",
  "zh-Hans": "简体中文",
  hi: "हिन्दी",
  ar: "العربية",
};

export type Language = keyof typeof LANGUAGES;

export const RIGHT_TO_LEFT: Language[] = ["ar"];

const base = (tag: string): string | undefined => tag.split("-")[0]?.toLowerCase();

/** The player's choice, or else the first of the system's languages that there is. */
export function languageFor(choice: string | null): Language {
  const known = Object.keys(LANGUAGES) as Language[];
  const wishes = [choice ?? "", ...navigator.languages];
  return wishes.flatMap((wish) => known.filter((it) => base(it) === base(wish)))[0] ?? "en";
}

/**
 * For dates and numbers: the language as the system's region writes it. The digits are always those
 * of the board's coordinates.
 */
export function localeOf(language: Language): string {
  const regional = navigator.languages.find((tag) => base(tag) === base(language));
  return new Intl.Locale(regional ?? language, { numberingSystem: "latn" }).toString();
}
