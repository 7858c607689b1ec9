import { resolve } from "node:path";
import { defineConfig } from "vite";

export default defineConfig(({ mode }) => ({
  resolve: {
    alias: {
      "#backend": resolve(
        import.meta.dirname,
        `src/backend/${mode === "production" ? "tauri" : mode}.ts`,
      ),
    },
  },
  build: {
    // The oldest supported phones: iOS 15, and Android with a WebView of the same age.
    target: ["safari15", "ios15", "chrome94"],
    modulePreload: false,
    // The content security policy allows only inline images.
    assetsInlineLimit: () => true,
  },
}));
