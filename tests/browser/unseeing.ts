// Two ways to use the app without touching or seeing it. Both press controls and squares by name.

import { expect } from "./app";

const MAX_TABS = 120;

/** Only keys. It looks at nothing but what has the focus. */
export function byKeyboard({ page }) {
  const focused = () =>
    page.evaluate(() => {
      const element = document.activeElement;
      return {
        square: element.dataset.square,
        name: element.matches("button") && (element.ariaLabel ?? element.textContent),
      };
    });
  const tabUntil = async (wanted) => {
    for (let tabs = 0; !wanted(await focused()); tabs++) {
      expect(tabs, "Tab never gets there").toBeLessThan(MAX_TABS);
      await page.keyboard.press("Tab");
    }
  };
  return {
    async press(name) {
      await expect(page.getByRole("button", { name }).first()).toBeEnabled({ timeout: 60_000 });
      await tabUntil((it) => String(it.name).match(name));
      await page.keyboard.press("Enter");
    },
    async square(name) {
      await tabUntil((it) => it.square);
      // One key at a time, since on hexagons a step across may change the rank too.
      for (let steps = 0; (await focused()).square !== name; steps++) {
        expect(steps, "The arrows never get there").toBeLessThan(MAX_TABS);
        const { square } = await focused();
        const across = name.charCodeAt(0) - square.charCodeAt(0);
        const up = name.slice(1) - square.slice(1);
        const keys = across ? ["ArrowLeft", "ArrowRight"] : ["ArrowDown", "ArrowUp"];
        await page.keyboard.press(keys[(across || up) > 0 ? 1 : 0]);
      }
      await page.keyboard.press("Enter");
    },
  };
}

/** Only the accessibility tree, and the bare click with which a screen reader activates a node. */
export function byScreenReader({ page }) {
  const activate = async (locator) => {
    await expect(locator).toBeEnabled({ timeout: 60_000 });
    await locator.evaluate((element) => element.click());
  };
  return {
    press: (name) => activate(page.getByRole("button", { name }).first()),
    square: (name) => activate(page.getByRole("gridcell", { name: new RegExp(`^${name}, `) })),
  };
}

/** Gives a function that waits until live regions have said something, and then forgets it. */
export async function listen({ page }) {
  await page.evaluate(() => {
    window.heard = [];
    const live = '[aria-live], [role="status"], [role="alert"]';
    const said = new WeakMap();
    new MutationObserver(() => {
      for (const region of document.querySelectorAll(live)) {
        const news = said.get(region) !== region.textContent;
        if (news && !region.closest('[aria-hidden="true"]')) window.heard.push(region.textContent);
        said.set(region, region.textContent);
      }
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  return async (pattern) => {
    const heard = () => page.evaluate(() => window.heard.join(" | "));
    await expect.poll(heard, { timeout: 60_000 }).toMatch(pattern);
    const match = (await heard()).match(pattern);
    await page.evaluate(() => window.heard.splice(0));
    return match;
  };
}
