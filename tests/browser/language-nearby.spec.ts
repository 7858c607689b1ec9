import { expect } from "./app";
import { openList, row, test } from "./lan";
import { textsOf } from "./words";

test("nearby players see a German name until one is chosen", async ({ app, friend }) => {
  await app.open({ preferences: { language: "de" } });
  await app.press("Nebenan");
  const names = ["traits", "animals"].map((it) => textsOf(`nearby-generated-${it}`, "de")[0]);
  const german = new RegExp(names.map((it) => `(${it.replaceAll(", ", "|")})`).join(" "));
  await openList(friend, "Golden Axolotl");
  await expect(row(friend, "Invite")).toContainText(german);
  await app.bridge.call({ type: "nearby", request: { type: "rename", name: "Uli" } });
  await app.bridge.call({ type: "nearby", request: { type: "suggestName", name: "Ours" } });
  expect((await app.state()).nearby.name).toBe("Uli");
  await expect(row(friend, "Invite")).toContainText("Uli");
});
