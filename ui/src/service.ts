// The service's API as the screens use it.

import { request, subscribe } from "./backend";
import type {
  Action,
  BoardView,
  LayoutView,
  NearbyRequest,
  Order,
  Reply,
  Request,
  Setup,
  State,
  Update,
} from "./generated/api";

async function ask<T extends Reply["type"]>(
  type: T,
  question: Request,
): Promise<Extract<Reply, { type: T }>> {
  const reply = await request(question);
  if (reply.type !== type) throw new Error(`expected ${type}, but the reply was ${reply.type}`);
  return reply as Extract<Reply, { type: T }>;
}

/** Gives the state now, and then every later update in order. Returns the first state. */
export async function follow(onUpdate: (update: Update) => void): Promise<State> {
  let latest = -1;
  const takeIfNewer = (update: Update): void => {
    if (update.state.number <= latest) return;
    latest = update.state.number;
    onUpdate(update);
  };
  // Subscribing first leaves no gap in which an update could be missed.
  await subscribe(takeIfNewer);
  const { state } = await ask("state", { type: "state" });
  takeIfNewer({ state, plies: [] });
  return state;
}

export async function send(order: Request): Promise<void> {
  await ask("done", order);
}

export function act(game: string, action: Action): Promise<void> {
  return send({ type: "act", game, action });
}

export function nearby(request: NearbyRequest): Promise<void> {
  return send({ type: "nearby", request });
}

export function phone(order: Order): Promise<void> {
  return send({ type: "phone", order });
}

export async function preview(setup: Setup, seed: number): Promise<BoardView> {
  return (await ask("preview", { type: "preview", setup, seed })).board;
}

export async function layouts(): Promise<LayoutView[]> {
  return (await ask("layouts", { type: "layouts" })).layouts;
}
