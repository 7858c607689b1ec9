import { defineConfig } from "@playwright/test";
import tests from "./playwright.config";

export default defineConfig(tests, {
  testMatch: "screenshots.ts",
  timeout: 240_000,
  use: { deviceScaleFactor: 2 },
});
