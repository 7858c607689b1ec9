// Rewrites PNG files without their alpha channel. usage: node drop-alpha.js FILE...

import { readFileSync, writeFileSync } from "node:fs";
import { PNG } from "pngjs";

const RGB = 2;

for (const file of process.argv.slice(2)) {
  writeFileSync(file, PNG.sync.write(PNG.sync.read(readFileSync(file)), { colorType: RGB }));
}
