// A guest's page: a few files with fixed names, which the door's build script embeds.

import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin, UserConfig } from "vite";
import { chunkName } from "./vite.words.ts";

/** Browsers take Brotli only over HTTPS. */
const gzip: Plugin = {
  name: "gzip",
  generateBundle: {
    // After Vite has filled in its lists of what to preload.
    order: "post",
    handler(_, bundle) {
      for (const file of Object.values(bundle).filter(
        ({ fileName }) => !fileName.endsWith("html"),
      )) {
        const source = gzipSync(file.type === "chunk" ? file.code : file.source, { level: 9 });
        this.emitFile({ type: "asset", fileName: `${file.fileName}.gz`, source });
      }
    },
  },
};

export const guest: UserConfig = {
  plugins: [gzip],
  build: {
    cssCodeSplit: false,
    rolldownOptions: {
      input: resolve(import.meta.dirname, "guest.html"),
      output: {
        entryFileNames: "guest.js",
        assetFileNames: "guest[extname]",
        chunkFileNames: (chunk) => `${chunkName(chunk)}.js`,
      },
    },
  },
};
