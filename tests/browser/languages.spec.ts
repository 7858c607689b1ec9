import { expect, FRIENDS, startFen } from "./app";
import { test } from "./lan";
import { crowdingFaults, reflowFaults } from "./legibility";
import { testTours } from "./tours";
import { englishLeft, LANGUAGES, PSEUDO, speak, textsOf, usePseudoLanguage } from "./words";

const html = (app) => app.page.locator("html");
const leftOf = async (locator) => (await locator.boundingBox()).x;

test.describe("on a system in Austria", () => {
  test.use({ locale: "de-AT" });

  test("only German is loaded, and no English is ever drawn", async ({ app, page }) => {
    const loaded = [];
    page.on("request", (it) => loaded.push(...(it.url().match(/[\w-]+-(game|sheets)/g) ?? [])));
    await page.addInitScript(() => {
      window.drawn = "";
      const note = () => {
        window.drawn += document.body?.textContent;
      };
      new MutationObserver(note).observe(document, { childList: true, subtree: true });
    });
    await app.open({ fen: startFen(7, 7), seats: FRIENDS, moves: "g2 " });
    await expect(html(app)).toHaveAttribute("lang", "de");
    await expect(app.square("a7")).toHaveAttribute("aria-label", "a7, red");
    await expect(app.square("a7")).toHaveAccessibleName("a7, rot");
    await app.press("Menü", "Meine Spiele");
    await expect(page.locator(".games li")).toContainText("01.01.2026");
    expect(loaded).toEqual(["de-game", "de-sheets"]);
    expect(await page.evaluate("drawn")).not.toMatch(/Hint|Undo|to move/);
  });
});

test("Arabic is chosen in Settings, stays, and mirrors all but the board", async ({
  app,
  page,
}) => {
  await app.open();
  await app.press("Menu", "Settings");
  await page.getByRole("combobox").selectOption({ label: "العربية" });
  await expect(page.getByRole("dialog")).toHaveAccessibleName(textsOf("settings-title", "ar")[0]);

  await app.open();
  await expect(html(app)).toHaveAttribute("dir", "rtl");
  expect(await leftOf(app.square("a1"))).toBeLessThan(await leftOf(app.square("g1")));
  const [hint, menu] = ["hint-label", "controls-menu"].map((id) => textsOf(id, "ar")[0]);
  expect(await leftOf(app.button(hint))).toBeGreaterThan(await leftOf(app.button(menu)));
  await app.tap("g2");
  await expect(app.square("g2")).toHaveAttribute("aria-label", "g2, red");

  await app.press(menu, textsOf("settings-title", "ar")[0]);
  await page.getByRole("combobox").selectOption("");
  await expect(html(app)).toHaveAttribute("lang", "en");
});

test("a name is shortened between graphemes, and can't reorder its sentence", async ({ app }) => {
  const [family, seats] = ["👩‍👩‍👧", (name) => ({ ...FRIENDS, blue: { type: "human", name } })];
  await app.open({
    fen: startFen(7, 7),
    moves: "g2 ",
    seats: seats(`${"א".repeat(16)}${family}בגד`),
  });
  await expect(app.status()).toHaveText(`\u2068${"א".repeat(16)}${family}…\u2069 to move`);
});

test("the first screen is within its budget in the largest language", async ({ app }) => {
  app.store("options.json", { preferences: { language: "hi" } });
  expect(await app.firstScreenBytes()).toBeLessThan(60_000);
});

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
