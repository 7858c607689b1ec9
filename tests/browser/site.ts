// The static site, served from a sub-path with no special headers, as GitHub Pages would.

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";

const ROOT = resolve(import.meta.dirname, "../..");
/** scripts/build-web writes both. */
export const SITE = resolve(
  ROOT,
  process.env.ATAXX_SITE ?? join(process.env.CARGO_TARGET_DIR ?? "target", "web-tests"),
);
const SUB_PATH = "/some/where/";
/** A page of the same origin, from which a test can reach the stored files. */
const BLANK = '<link rel="icon" href="data:,">';
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
};

export class Site {
  url;
  /** Each file that was sent, with its size on the wire. */
  sent = [];
  /** Changes a file on its way out. Without a body, the connection is cut. */
  edit = (_name, body) => body;
  compresses = false;
  private compressed = new Map();
  private server = createServer((request, response) => this.answer(request, response));

  async start() {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.server.address().port}${SUB_PATH}`;
    return this;
  }

  /** From then on the browser is as good as offline. */
  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }

  private answer(request, response) {
    const name = request.url.split("?")[0].slice(SUB_PATH.length) || "index.html";
    if (name === "blank.html") return response.setHeader("content-type", "text/html").end(BLANK);
    if (!request.url.startsWith(SUB_PATH) || !existsSync(join(SITE, name))) {
      return response.writeHead(404).end();
    }
    let body = this.edit(name, readFileSync(join(SITE, name)));
    if (!body) return request.socket.destroy();
    if (this.compresses) {
      if (!this.compressed.has(name)) this.compressed.set(name, gzipSync(body));
      body = this.compressed.get(name);
      response.setHeader("content-encoding", "gzip");
    }
    this.sent.push({ name, bytes: body.length });
    response.setHeader("content-type", TYPES[extname(name)] ?? "application/octet-stream");
    response.setHeader("cache-control", "max-age=600").end(body);
  }
}
