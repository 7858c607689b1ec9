import { expect, NEVER, test } from "./app";

/** The preview's barriers, as the names that they will have on the board. */
function previewedBarriers(page, height) {
  return page.$$eval(
    ".preview g",
    (cells, height) =>
      cells
        .filter((cell) => cell.querySelector("image")?.href.baseVal.includes("barrier"))
        .map((cell) => cell.transform.baseVal[0].matrix)
        .map(({ e, f }) => `${"abcdefghij"[e - 0.5]}${height + 0.5 - f}`)
        .sort()
        .join(" "),
    height,
  );
}

test("New game starts the board that it previews, and opens on the last choices", async ({
  app,
  page,
}) => {
  await app.open({ pace: NEVER });
  await app.press("New game");
  await page.getByRole("slider", { name: "Level" }).fill("9");
  await app.press("More", "More Width", "More Width", "Less Height");
  await app.radio("Blue").tap();
  await app.radio("Random").tap();
  await page.getByRole("slider", { name: "Density" }).fill("30");
  await expect(page.getByRole("img", { name: "Preview of the 9×6 board" })).toBeVisible();
  await expect
    .poll(async () => (await previewedBarriers(page, 6)).split(" ").length)
    .toBeGreaterThan(14);
  const barriers = await previewedBarriers(page, 6);
  await app.press("Done", "Start");
  await app.expectPieces("barrier", barriers);
  await expect(page.locator(".player")).toContainText(["ComputerLevel 9", "You"]);

  await app.open({ pace: NEVER });
  await app.press("New game");
  await expect(app.radio("9×6")).toBeChecked();
  await expect(page.getByRole("slider", { name: "Level" })).toHaveValue("9");
  await app.press("More");
  await expect(page.getByRole("img", { name: "Preview of the 9×6 board" })).toBeVisible();
  await expect(page.getByRole("slider", { name: "Density" })).toHaveValue("30");
  await expect(app.radio("Blue")).toBeChecked();
});

test("a swipe that starts on a slider scrolls, and only a tap or a sideways drag sets it", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 490 });
  await app.open({ pace: NEVER, setup: { barriers: "random" } });
  await app.press("New game", "More");
  const body = page.locator(".top .new-game .sheet-body");
  const farEnd = async (slider) => {
    await slider.scrollIntoViewIfNeeded();
    await app.still();
    const { x, y, width, height } = await slider.boundingBox();
    return { x: x + width - 16, y: y + height / 2 };
  };
  await app.swipe(await farEnd(page.getByRole("slider", { name: "Density" })), 0, -90);
  await expect.poll(() => body.evaluate((it) => it.scrollTop)).toBeGreaterThan(30);
  for (const [name, value] of Object.entries({ Density: "16", "Head start": "0", Clock: "0" })) {
    const slider = page.getByRole("slider", { name });
    for (const [across, down] of [
      [0, -70],
      [-40, 70],
    ]) {
      await app.swipe(await farEnd(slider), across, down);
      await expect(slider).toHaveValue(value);
    }
  }

  // A tap that stops a fling is no click, so the key closes the sheet.
  await page.keyboard.press("Escape");
  await app.dwell();
  const level = page.getByRole("slider", { name: "Level" });
  await app.tap(await farEnd(level));
  await expect(level).toHaveAttribute("aria-valuetext", "12 of 12");
  await app.swipe(await farEnd(level), -200, 20);
  await expect(level).toHaveAttribute("aria-valuetext", "1 of 12");
});

test("Watch has levels of its own", async ({ app, page }) => {
  await app.open({ pace: NEVER, setup: { level: 5 } });
  await app.press("New game");
  await app.radio("Watch").tap();
  await page.getByRole("slider", { name: "Blue’s level" }).fill("11");
  await app.press("Start");
  await expect(page.locator(".player.blue")).toContainText("Level 11");
  await app.press("New game");
  await app.radio("1 player").tap();
  await app.press("Start");
  await expect(page.locator(".player.blue")).toContainText("Level 5");
});

test("every layout has a name, brings its size, and gives way to another size", async ({
  app,
  page,
}) => {
  await app.open();
  await app.press("New game", "More");
  await app.radio("Layouts").tap();
  const { layouts } = (await app.bridge.call({ type: "layouts" })).reply;
  for (const tiling of ["Hexagons", "Squares"]) {
    await app.radio(tiling).tap();
    const listed = layouts.filter(({ board }) => board.tiling === tiling.toLowerCase());
    await expect(page.locator(".layouts label")).toHaveText(listed.map(() => /^[A-Z][a-z]+$/));
  }
  await app.radio("Strait").tap();
  await expect(page.getByRole("img", { name: "Preview of the 10×6 board" })).toBeVisible();
  await expect(app.button("More Width")).toBeDisabled();
  await app.press("Start");
  await app.expectPieces("barrier", "e1 e2 e5 e6 f1 f2 f5 f6");

  await app.press("New game");
  await expect(app.radio("Strait")).toBeChecked();
  await app.press("More");
  await expect(page.getByRole("img", { name: "Preview of the 10×6 board" })).toBeVisible();
  await app.press("Less Width");
  await expect(page.getByRole("img", { name: "Preview of the 9×6 board" })).toBeVisible();
  await expect(app.radio("None")).toBeChecked();
});

test("options act at once and outlive a kill", async ({ app, page }) => {
  const background = () =>
    page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  await app.open();
  const light = await background();
  await expect(page.locator(".coordinate").first()).toBeHidden();
  await app.press("Menu", "Settings");
  await app.radio("Dark").tap();
  await page.getByRole("switch", { name: "Coordinates" }).tap();
  await expect(page.locator(".coordinate").first()).toBeVisible();

  await app.open();
  expect(await background()).not.toBe(light);
  await expect(page.locator(".coordinate").first()).toBeVisible();
});

for (const on of [true, false]) {
  test(`a move is ${on ? "" : "not "}animated and heard with those options ${on ? "on" : "off"}`, async ({
    app,
    page,
  }) => {
    await page.addInitScript(() => {
      window.calls = { animate: 0, start: 0 };
      for (const [type, name] of [
        [Element, "animate"],
        [OscillatorNode, "start"],
      ]) {
        const real = type.prototype[name];
        type.prototype[name] = function (...args) {
          window.calls[name]++;
          return real.apply(this, args);
        };
      }
    });
    await app.open({ preferences: { sound: on, animation: on }, pace: 600 });
    await app.tap("a7", "b7");
    await expect(app.status()).toHaveText("Your turn");
    const { animate, start } = await page.evaluate(() => window.calls);
    expect([animate > 0, start > 0]).toEqual([on, on]);
  });
}

test("Escape pops the sheets one by one, and the focus goes back", async ({ app, page }) => {
  await app.open({ preferences: { animation: false } });
  await app.press("Menu", "Rules");
  await expect(page.getByRole("dialog")).toHaveAccessibleName("Rules");
  await expect(page.getByRole("grid")).toHaveCount(0);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveAccessibleName("Menu");
  await expect(app.button("Rules")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(app.button("Menu")).toBeFocused();
  await expect(page.locator(".sheet")).toHaveCount(0);
});

test("Tab stays inside a sheet, and a tap outside closes it", async ({ app, page }) => {
  // On a shorter screen the menu leaves no outside.
  await page.setViewportSize({ width: 412, height: 915 });
  await app.open();
  await app.press("Menu");
  for (const key of [...Array(14).fill("Tab"), ...Array(14).fill("Shift+Tab")]) {
    await page.keyboard.press(key);
    await expect(page.locator(".sheet :focus")).toHaveCount(1);
  }
  await page.touchscreen.tap(180, 20);
  await expect(page.locator(".sheet")).toHaveCount(0);
});

test("the board is one tab stop, and is played by keyboard", async ({ app, page }) => {
  const type = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await app.open({ pace: NEVER, preferences: { knowsOfRating: true } });
  await type("Tab Tab Tab Enter");
  await expect(app.button("Learn it")).toHaveCount(0);
  await expect(app.square("a7")).toBeFocused();
  await type("Enter Escape");
  await app.expectMarked('[aria-selected="true"]', "");
  await type("Enter ArrowUp ArrowRight ArrowRight ArrowDown Space");
  await app.expectPieces("red", "c6 g1");
  await type("Tab");
  await expect(app.button("Hint")).toBeFocused();
  await type("Shift+Tab");
  await expect(app.square("c6")).toBeFocused();
  await type("Control+z");
  await app.expectPieces("red", "a7 g1");
  await type("Control+Shift+z");
  await app.expectPieces("red", "c6 g1");
});

test("the game does not wait for the sheets' script, and an early tap is kept", async ({ app }) => {
  const script = new Promise((held) => app.page.route("**/Overlays-*.js", held));
  await app.open();
  await app.tap("b6");
  await expect.poll(() => app.holding("red")).toContain("b6");
  await app.press("Menu");
  await (await script).fallback();
  await expect(app.page.getByRole("dialog", { name: "Menu" })).toBeVisible();
});

test("a phone's keyboard does not correct a game or a name", async ({ app, page }) => {
  await app.open();
  await app.press("Menu", "My games", "Import");
  await expect(page.getByRole("textbox")).toHaveAttribute("autocorrect", "off");
  await app.press("Close", "Close", "Editor", "Save");
  await expect(page.getByRole("textbox")).toHaveAttribute("autocorrect", "off");
});
