// A linter that has silently stopped working passes everything.

import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { ESLint } from "eslint";
import stylelint from "stylelint";
import { ROOT } from "./bridge";

const ui = join(ROOT, "ui");

function flaggedLines(findings) {
  return [...new Set(findings.map(({ line }) => line))].sort((a, b) => a - b);
}

test("the script linter rejects what Safari 15.0 lacks @slow", async () => {
  const lines = [
    "structuredClone(1);",
    "document.body.inert = true;",
    "export const a = <dialog />;",
    "crypto.randomUUID();",
    "requestIdleCallback(() => 1);",
    "/(?<=a)b/.test('');",
  ];
  const filePath = join(ui, "src/main.tsx");
  const [result] = await new ESLint({ cwd: ui }).lintText(lines.join("\n"), { filePath });
  expect(flaggedLines(result.messages)).toEqual(lines.map((_, index) => index + 1));
});

test("the style linter rejects what Safari 15.0 lacks", async () => {
  const lines = [
    "a:has(b) { top: 0 }",
    "a:focus-visible { top: 0 }",
    "a { height: 100dvh }",
    "a { width: 10cqw }",
    "a { color: color-mix(in srgb, red, blue) }",
    "@container (min-width: 1px) { a { top: 0 } }",
  ];
  const configFile = join(ui, "stylelint.config.js");
  const { results } = await stylelint.lint({ code: lines.join("\n"), configFile });
  expect(flaggedLines(results[0].warnings)).toEqual(lines.map((_, index) => index + 1));
});

test("Biome rejects an import cycle, even one of types", () => {
  const cwd = test.info().outputPath();
  mkdirSync(join(cwd, "ui/src"), { recursive: true });
  copyFileSync(join(ROOT, "biome.json"), join(cwd, "biome.json"));
  for (const [name, other] of ["AB", "BA"]) {
    const source = `import type { ${other} } from "./${other}";\nexport type ${name} = ${other}[];\n`;
    writeFileSync(join(cwd, `ui/src/${name}.ts`), source);
  }
  const biome = join(ROOT, "node_modules/@biomejs/biome/bin/biome");
  const { status, stderr } = spawnSync("node", [biome, "lint", "--vcs-enabled=false"], { cwd });
  expect(String(stderr)).toContain("noImportCycles");
  expect(status).toBe(1);
});
