// The static site's own tests, and the app's tests that apply to it. scripts/build-web --quick comes first.

import { defineConfig } from "@playwright/test";
import base from "./playwright.config";

export default defineConfig(base, {
  metadata: { onSite: true },
  testMatch: [
    "web.ts",
    "{coach,editor,game,journey,lessons,library,party,picture,screen,sheets,touch}.spec.ts",
  ],
  // These are about the phones' plugin, and the budget of the app's page.
  grepInvert: /safe-area insets|less than 60 KB/,
  use: { serviceWorkers: "block" },
});
