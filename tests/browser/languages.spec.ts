import { expect } from "./app";
import { test } from "./lan";
import { crowdingFaults, reflowFaults } from "./legibility";
import { testTours } from "./tours";
import { englishLeft, LANGUAGES, PSEUDO, speak, usePseudoLanguage } from "./words";

const isTinyCell = (fault) => fault.startsWith("out of reach: square");

test.describe("at 320 px", () => {
  test.use({ viewport: { width: 320, height: 568 } });
  test.describe.configure({ timeout: 600_000 });

  const fitsIn = (languages, look) => async (app, scene) => {
    await app.dwell();
    const release = app.bridge.hold();
    // On so small a screen the cells of a large board are tiny in any language.
    const tinyCells = (await reflowFaults(app.page)).some(isTinyCell);
    for (const language of languages) {
      await speak(app.page, language);
      await app.still();
      const faults = [reflowFaults, crowdingFaults, look].map((find) => find(app.page, language));
      const found = (await Promise.all(faults)).flat();
      expect
        .soft(
          found.filter((it) => !(tinyCells && isTinyCell(it))),
          `${scene} in ${language}`,
        )
        .toEqual([]);
    }
    await speak(app.page, "en");
    release();
  };

  const withPseudo = new WeakSet();
  const inPseudoAndArabic = fitsIn([PSEUDO, "ar"], (page, language) =>
    language === PSEUDO ? englishLeft(page) : [],
  );
  testTours(test, "a long pseudo-language and Arabic fit on the tour:", async (app, scene) => {
    if (!withPseudo.has(app)) await usePseudoLanguage(app.page);
    withPseudo.add(app);
    await inPseudoAndArabic(app, scene);
  });

  testTours(
    test,
    "@slow every language fits on the tour:",
    fitsIn([...LANGUAGES.keys()], () => []),
  );
});
