import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../target/browser-tests",
  forbidOnly: true,
  fullyParallel: true,
  workers: 3,
  timeout: 90_000,
  reporter: "list",
  use: {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
    // scripts/test finds a browser. Without one, Playwright looks for its own.
    launchOptions: { executablePath: process.env.ATAXX_BROWSER },
  },
});
