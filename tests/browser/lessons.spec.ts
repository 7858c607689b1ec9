import { expect, NEVER, test } from "./app";

const NUMBERS = { three: 3, four: 4, eight: 8 };
const remark = (app) => app.page.locator(".top .remark");
const study = async (app) => (await app.state()).study;

test("a lesson passes just the moves that its words ask for", async ({ app }) => {
  await app.open({ pace: NEVER, preferences: { animation: false } });
  await app.press("Learn it");
  for (let lesson = 1; lesson <= 6; lesson++) {
    await expect(app.page.locator(".top .caption")).toContainText(`${lesson} of 12`);
    const words = await remark(app).textContent();
    const { id, targets } = (await study(app)).game;
    const act = (action) => app.bridge.call({ type: "act", game: id, action });
    const play = async ({ from, to }) =>
      act({ type: "move", request: (await study(app)).game.request, from, to });
    const moves = targets.flatMap(({ to, cloneFrom, jumpFrom, captures }) =>
      [...cloneFrom.slice(0, 1), ...jumpFrom].map((from) => {
        return { from, to, jump: jumpFrom.includes(from), takes: captures.length };
      }),
    );
    const numberIn = (said) => NUMBERS[said.toLowerCase().match(/three|four|eight/)?.[0]];
    const isAskedFor = ({ jump, to, takes }) =>
      [
        [/next to the red piece|with a clone/, !jump],
        [/two squares away|Jump/, jump],
        [/left a hole/, to === "c3"],
        [/three|four/, takes === numberIn(words)],
      ].every(([phrase, holds]) => holds || !phrase.test(words));

    const right = moves.filter(isAskedFor);
    expect(right.length, words).toBeGreaterThan(0);
    expect(right.length, words).toBeLessThan(moves.length);
    for (const move of [...moves, right[0]]) {
      await act({ type: "undo" });
      await play(move);
      const stage = isAskedFor(move) ? "passed" : "failed";
      expect((await study(app)).stage, `${words} ${move.from}${move.to}`).toBe(stage);
    }
    await expect(remark(app)).toHaveAttribute("data-stage", "passed");
    const moral = await remark(app).textContent();
    if (numberIn(moral)) expect(right[0].takes).toBe(numberIn(moral));
    expect((await study(app)).game.result?.reason === "boardFull").toBe(/is full/.test(moral));
    await app.press(lesson < 6 ? "Next" : "Play");
  }
});

test("a lesson, like a game, says what a move that is half made waits for", async ({ app }) => {
  await app.open({ pace: NEVER, preferences: { confirmMoves: true } });
  await app.press("Learn it");
  await app.tapInSheet("b3");
  await expect(remark(app)).toHaveText("Tap again to confirm");
  await app.tapInSheet("b3");
  await app.press("Next");
  await app.tapInSheet("d2");
  await expect(remark(app)).toHaveText("Tap the piece that should jump");

  await app.press("Close", "Menu", "Analyse");
  await app.tapInSheet("g2");
  await expect(app.page.locator(".top .caption")).toContainText("Tap again to confirm");
});
