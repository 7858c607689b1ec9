import { expect } from "./app";
import { test } from "./lan";
import { crowdingFaults, reflowFaults } from "./legibility";
import { testTours } from "./tours";
import { englishLeft, LANGUAGES, PSEUDO, speak, usePseudoLanguage } from "./words";

test.describe("at 320 px", () => {
  test.use({ viewport: { width: 320, height: 568 } });
  test.describe.configure({ timeout: 600_000 });

  const fitsIn = (languages, look) => async (app, scene) => {
    await app.dwell();
    const release = app.bridge.hold();
    for (const language of languages) {
      await speak(app.page, language);
      await app.still();
      const faults = [reflowFaults, crowdingFaults, look].map((find) => find(app.page, language));
      expect.soft((await Promise.all(faults)).flat(), `${scene} in ${language}`).toEqual([]);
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
