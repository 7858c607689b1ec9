import { resolve } from "node:path";
import { defineConfig, mergeConfig, type UserConfig } from "vite";
import { guest } from "./vite.guest.ts";
import { chunkName, words } from "./vite.words.ts";

const shared = (mode: string): UserConfig => ({
  plugins: [words(mode === "guest")],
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
    rolldownOptions: {
      output: { chunkFileNames: (chunk) => `assets/${chunkName(chunk)}-[hash].js` },
    },
    // The content security policy allows only inline images.
    assetsInlineLimit: () => true,
  },
});

export default defineConfig(async ({ mode }) => {
  if (mode === "web") return mergeConfig(shared(mode), (await import("./vite.web.ts")).web);
  return mergeConfig(shared(mode), mode === "guest" ? guest : {});
});
