// Builds the tests' site, in which a test can set the computer's pace and make requests of its own.

import { mergeConfig } from "vite";
import config from "../../ui/vite.config.ts";

const opening = {
  name: "opening for tests",
  enforce: "pre",
  transform(code, id) {
    if (!id.endsWith("/backend/web.ts")) return;
    const opened = code
      .replace("const PACE_MS =", "const PACE_MS = window.testPace ??")
      .replace("export async function request(", "async function askShell(");
    return `${opened}
      window.bridgeCalls = new Set();
      export function request(question) {
        const answer = askShell(question).finally(() => window.bridgeCalls.delete(answer));
        window.bridgeCalls.add(answer);
        return answer;
      }
      window.testRequest = askShell;`;
  },
};

export default async (options) => mergeConfig(await config(options), { plugins: [opening] });
