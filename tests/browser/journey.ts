// Steps on the journey, for its tests and its tour.

import { expect } from "./app";

export const stop = (app, number) => app.page.getByRole("button", { name: `Stage ${number}:` });

export async function openStage(app, number) {
  await stop(app, number).tap();
  await app.dwell();
}

/** Stops the app, and stores these stars for the first stages. With none, a stage was lost thrice. */
export async function storeJourney(app, stars) {
  const { reply } = await app.bridge.call({ type: "journey", request: { type: "map", today: 0 } });
  await app.bridge.kill();
  const best = (stars) => (stars > 0 ? { stars } : { losses: ["a", "b", "c"] });
  const entries = stars.map((earned, index) => [reply.view.stages[index].id, best(earned)]);
  app.store("progress.json", { journey: Object.fromEntries(entries) });
}

/** A game counts as lost only once the player has moved in it. */
export async function giveUp(app) {
  const { targets } = (await app.state()).game;
  await app.tap(targets.find(({ cloneFrom }) => cloneFrom.length > 0).to);
  await app.dwell();
  await app.press("Menu", "Resign", "Resign");
}

/** Plays the engine's moves, straight through the service. */
export async function winByHints(app) {
  const until = async (isSo) => {
    await expect.poll(async () => !!isSo((await app.state()).game), { intervals: [20] }).toBe(true);
    return (await app.state()).game;
  };
  for (;;) {
    const { id, result, request } = await until((game) => game.result || game.targets.length > 0);
    if (result) break;
    const act = (action) => app.bridge.call({ type: "act", game: id, action });
    await act({ type: "hint" });
    await act({ type: "hint" });
    const { hint } = await until((game) => game.hint?.type === "move");
    await act({ type: "move", request, from: hint.hinted.from, to: hint.hinted.to });
  }
  await expect(app.page.locator(".end-card")).toBeVisible();
  await app.dwell();
}
