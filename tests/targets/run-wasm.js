// Runs a Rust test program that was built for wasm32-unknown-unknown. It is given no imports, so it
// can't print: a panic is a trap, whose stack names the test.

import { readFile } from "node:fs/promises";

Error.stackTraceLimit = 40;
const { instance } = await WebAssembly.instantiate(await readFile(process.argv[2]));
process.exitCode = instance.exports.main(0, 0);
