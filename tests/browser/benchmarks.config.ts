import { defineConfig } from "@playwright/test";
import tests from "./playwright.config";

export default defineConfig(tests, {
  testMatch: ["benchmarks.ts", "web-benchmarks.ts"],
  workers: 1,
  timeout: 900_000,
  reporter: "dot",
});
