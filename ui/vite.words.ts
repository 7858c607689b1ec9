// Builds the languages into the page. A fault in any of them fails the build.

import { writeFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { Resource, serialize } from "@fluent/syntax";
import type { Plugin, Rolldown } from "vite";
import { argumentsOf, readLanguages } from "./fluent.ts";
import { LANGUAGES } from "./src/languages.ts";

const FOLDER = resolve(import.meta.dirname, "languages");
/** By these `tsc` checks every use of a message. */
const TYPES = resolve(import.meta.dirname, ".messages.d.ts");

/** A language's files are named for it, such as `de-game`. */
export function chunkName({ facadeModuleId: path, name }: Rolldown.PreRenderedChunk): string {
  return path?.endsWith(".ftl") ? `${basename(dirname(path))}-${name}` : name;
}

/** `withSheets` says that the page loads all its words before it shows anything. */
export function words(withSheets: boolean): Plugin {
  const languages = readLanguages(FOLDER);
  const messages = (language: string, file: string) => languages.get(language)?.get(file);
  return {
    name: "words",
    buildStart() {
      if ([...languages.keys()].sort().join() !== Object.keys(LANGUAGES).sort().join()) {
        this.error("src/languages.ts must list just the folders in ui/languages");
      }
      const fields = [...(languages.get("en") ?? [])].flatMap(([file, english]) =>
        [...english.keys()].map((id) => {
          const all = [...languages.keys()].flatMap((it) => messages(it, file)?.get(id) ?? []);
          return `  "${id}": (${argumentsOf(all)}) => void;\n`;
        }),
      );
      writeFileSync(TYPES, `export interface Messages {\n${fields.join("")}}\n`);
    },
    load(path) {
      if (!path.endsWith(".ftl")) return null;
      const body = [...(messages(basename(dirname(path)), basename(path))?.values() ?? [])];
      for (const message of body) message.comment = null;
      return `export default ${JSON.stringify(serialize(new Resource(body), {}))};`;
    },
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const entry = chunks.find(({ isEntry }) => isEntry);
      const first = chunks.filter((it) => it === entry || entry?.imports.includes(it.fileName));
      const later = withSheets ? [] : [...(messages("en", "sheets.ftl")?.keys() ?? [])];
      // An id whose ending is worked out counts for all that begin like it.
      const literals = first.flatMap(({ code }) => [...code.matchAll(/["`]([\w-]+)(["`]|-\$\{)/g)]);
      for (const [, name, end] of literals) {
        const id = later.find((it) => (end === "-${" ? it.startsWith(`${name}-`) : it === name));
        if (id?.includes("-")) this.error(`The first screen uses ${id}: move it to game.ftl.`);
      }
    },
  };
}
