import { defineConfig } from "vite";

export default defineConfig({
  build: {
    // The oldest supported phones: iOS 15, and Android with a WebView of the same age.
    target: ["safari15", "ios15", "chrome94"],
    modulePreload: false,
    // The content security policy allows only inline images.
    assetsInlineLimit: () => true,
  },
});
