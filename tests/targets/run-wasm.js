// Runs a Rust test program that was built for wasm32-unknown-unknown. It can reach nothing outside,
// not even to print: a panic is a trap, whose stack names the test.

import { readFile } from "node:fs/promises";

const module = await WebAssembly.compile(await readFile(process.argv[2]));
const imports = {};
for (const { module: from, name } of WebAssembly.Module.imports(module)) {
  imports[from] ??= {};
  imports[from][name] = () => {
    throw new Error(`the tests called ${name}`);
  };
}
Error.stackTraceLimit = 40;
process.exitCode = new WebAssembly.Instance(module, imports).exports.main(0, 0);
