// Runs the real Rust service, and gives a page the built UI and a stand-in for Tauri's transport.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

export const ROOT = resolve(import.meta.dirname, "../..");
export const built = (program) =>
  resolve(
    ROOT,
    process.env.CARGO_TARGET_DIR ?? "target",
    process.env.ATAXX_PROFILE ?? "debug",
    program,
  );
export const PROGRAM = built("ataxx-bridge");
const CSP = JSON.parse(readFileSync(join(ROOT, "tauri.conf.json"), "utf8")).app.security.csp;
/** Never reached: every request to it is answered from ui/dist. */
export const ORIGIN = "http://localhost";

/** Runs in the page. */
function standInForTauri() {
  window.bridgeCalls = new Map();
  async function send(sent) {
    // Not a count, or a reloaded page could take an answer that was meant for the one before.
    const call = Math.random();
    const { reply, refusal } = await new Promise((done) => {
      window.bridgeCalls.set(call, done);
      window.bridgeSend(JSON.stringify({ call, ...sent }));
    });
    window.bridgeCalls.delete(call);
    return refusal ? Promise.reject(refusal) : reply;
  }
  window.__TAURI_INTERNALS__ = {
    transformCallback: () => 0,
    invoke(command, { channel, ...sent }) {
      if (command !== "subscribe") return send({ command, ...sent });
      window.bridgeUpdate = channel.onmessage;
      return send({ request: { type: "state" } });
    },
  };
}

export class Bridge {
  url = ORIGIN;
  /** The command that runs it in a private network. Without one, Nearby must not be opened. */
  enter = [];
  /** More variables for its environment. */
  variables = {};
  /** What the page has asked of the service. */
  requests = [];
  /** What the service has told the phone, if it was started as one. */
  orders = [];
  /** What the player picks in the system's file dialog. */
  chosenFile;
  /** The name that the last dialog for saving started with. */
  offeredName;
  private child;
  private devTools;
  private waiting = new Map();
  private nextId = 0;
  private released = Promise.resolve();

  constructor(private page) {}

  async attach(devTools) {
    this.devTools = devTools;
    await this.page.route("**/*", (route) => {
      const { origin, pathname } = new URL(route.request().url());
      if (origin !== ORIGIN) throw new Error(`the page asked for ${origin}`);
      const path = join(ROOT, "ui/dist", pathname === "/" ? "index.html" : pathname);
      return route.fulfill({ path, headers: { "content-security-policy": CSP } });
    });
    // Playwright's own bindings take several round trips a call, where a window takes one.
    devTools.on("Runtime.bindingCalled", async ({ name, payload }) => {
      if (name !== "bridgeSend") return;
      const { call, ...sent } = JSON.parse(payload);
      this.run(`bridgeCalls.get(${call})?.(${JSON.stringify(await this.answer(sent))})`);
    });
    await devTools.send("Runtime.enable");
    await devTools.send("Runtime.addBinding", { name: "bridgeSend" });
    await this.page.addInitScript(standInForTauri);
  }

  private answer({ command, request, what, name }) {
    if (command === "add_engine") return this.order({ engine: this.chosenFile });
    if (request) {
      this.requests.push(request);
      return this.call(request);
    }
    this.offeredName = name;
    return this.order(what ? { export: [what, this.chosenFile] } : { import: this.chosenFile });
  }

  /** Like the window, it runs JSON as a script, and drops it if the page is reloading or gone. */
  private run(script) {
    this.devTools.send("Runtime.evaluate", { expression: `void ${script}` }).catch(() => {});
  }

  start(dataDir, paceMs, phone) {
    const [program, ...rest] = [...this.enter, PROGRAM, dataDir, String(paceMs)];
    if (phone) rest.push("--phone");
    const env = { ...process.env, ...this.variables };
    this.child = spawn(program, rest, { env, stdio: ["pipe", "pipe", "inherit"] });
    const { child } = this;
    createInterface({ input: child.stdout }).on("line", async (line) => {
      await this.released;
      // A kill may cut a line short.
      if (this.child !== child) return;
      const message = JSON.parse(line);
      if (message.order) return this.orders.push(message.order);
      if (!message.update) return this.waiting.get(message.id)(message);
      this.run(`window.bridgeUpdate?.((${line}).update)`);
    });
  }

  call(request) {
    if (request.request?.looking && this.enter.length === 0) throw new Error("no private network");
    return this.order({ request });
  }

  order(task) {
    const id = this.nextId++;
    if (this.child) this.child.stdin.write(`${JSON.stringify({ id, ...task })}\n`);
    return new Promise((done) => this.waiting.set(id, done));
  }

  /** Keeps all that the service says from the page, until the function it gives is called. */
  hold() {
    let release = () => {};
    this.released = new Promise((done) => {
      release = done;
    });
    return release;
  }

  /** The service's resident memory. */
  megabytes() {
    const status = readFileSync(`/proc/${this.child.pid}/status`, "utf8");
    return (status.match(/VmRSS:\s*(\d+)/)[1] / 1024).toFixed(1);
  }

  signal(name) {
    this.child.kill(name);
  }

  async kill() {
    const { child } = this;
    this.child = undefined;
    if (child?.kill("SIGKILL")) await once(child, "exit");
  }
}
