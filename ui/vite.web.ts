// What the static site has that the app's page has not: a manifest, a service worker and a policy.

import { resolve } from "node:path";
import type { UserConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** Safari 15 runs WebAssembly only with `unsafe-eval`. */
const POLICY = "default-src 'self'; img-src 'self' data:; script-src 'self' 'unsafe-eval'";
/** `--page` in theme.css, in the dark theme. */
const NIGHT = "#120e26";

const tags = [
  { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
  { tag: "link", attrs: { rel: "apple-touch-icon", href: "180x180.png" } },
  { tag: "link", attrs: { rel: "icon", href: "180x180.png" } },
];

export const web: UserConfig = {
  base: "./",
  publicDir: "web-icons",
  resolve: { alias: { "#wasm": resolve(import.meta.dirname, ".wasm") } },
  plugins: [
    {
      name: "tags",
      transformIndexHtml: (html) => ({ html: html.replace(/.*rel="icon".*\n/, ""), tags }),
    },
    VitePWA({
      injectRegister: false,
      manifest: {
        name: "Ataxx",
        short_name: "Ataxx",
        description: "Clone, jump and capture until the board is yours.",
        theme_color: NIGHT,
        background_color: NIGHT,
        icons: [
          { src: "512x512.png", sizes: "512x512", type: "image/png", purpose: "any maskable" },
        ],
      },
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,bin,txt,png}"],
        maximumFileSizeToCacheInBytes: 8 << 20,
        clientsClaim: true,
      },
    }),
  ],
};
