// Names that people have chosen.

const LONGEST_IN_A_SENTENCE = 18;

/** What a reader takes for one letter each, such as a letter with its accent or a whole emoji. */
export function graphemes(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** Unable to reorder the words around it. */
export function isolated(name: string): string {
  // An imported name may hold marks that would end the isolation, or outlast it.
  const plain = name.replace(/[\u202a-\u202e\u2066-\u2069]/g, "");
  return /^[ -~]*…?$/.test(plain) ? plain : `\u2068${plain}\u2069`;
}

/** For use in a sentence. */
export function shortName(whole: string): string {
  const letters = whole.length > LONGEST_IN_A_SENTENCE ? graphemes(whole) : [];
  if (letters.length <= LONGEST_IN_A_SENTENCE) return isolated(whole);
  return isolated(`${letters.slice(0, LONGEST_IN_A_SENTENCE - 1).join("")}…`);
}
