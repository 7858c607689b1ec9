// How a guest's page reaches the host. The options are the page's own.

import type { GuestRequest, Reply, Request, State, Update } from "../generated/api";
import { memory, remember } from "../guest/memory";
import { visit } from "../guest/visit";

export { sharePicture } from "./browser-files";

function forHost(request: Request): GuestRequest {
  if (request.type === "act") return request;
  const nearby = request.type === "nearby" ? request.request : null;
  if (nearby?.type === "cancel" || nearby?.type === "answer") return nearby;
  if (nearby?.type === "claimWin") return { type: "claimWin" };
  throw new Error(`a guest can't ask for ${request.type}`);
}

/** Rejects with a `Refusal`. */
export async function request(request: Request): Promise<Reply> {
  if (request.type === "setPreferences") {
    remember({ preferences: request.preferences });
    visit.tell([]);
  } else await visit.ask(forHost(request));
  return { type: "done" };
}

/** Gives the first state. The page numbers the updates itself, since each visit counts from 1. */
export function subscribe(onUpdate: (update: Update) => void): Promise<{ state: State }> {
  let number = 0;
  return new Promise((done) =>
    visit.listen((plies) => {
      if (!visit.state) return;
      const { options } = visit.state;
      const preferences = { ...options.preferences, ...memory.preferences };
      const state = { ...visit.state, number: ++number, options: { ...options, preferences } };
      onUpdate({ state, plies });
      done({ state });
    }),
  );
}
