// The service's API as the screens use it.

import { request, subscribe } from "#backend";
import type {
  Action,
  BoardView,
  CoachRequest,
  Drawing,
  Export,
  JourneyView,
  LayoutView,
  LibraryRequest,
  NearbyRequest,
  NotesView,
  Order,
  ProfileRequest,
  ProgressView,
  PuzzlesView,
  Reply,
  Request,
  Setup,
  StudyRequest,
  Subject,
  Tiling,
  Update,
} from "./generated/api";

type Answer<T> = Extract<Reply, { type: T }>;
export type Position = Answer<"position">;

async function ask<T extends Reply["type"]>(type: T, question: Request): Promise<Answer<T>> {
  const reply = await request(question);
  if (reply.type !== type) throw new Error(`expected ${type}, but the reply was ${reply.type}`);
  return reply as Answer<T>;
}

/** Gives the state now, and then every later update in order. */
export async function follow(onUpdate: (update: Update) => void): Promise<void> {
  let latest = -1;
  const takeIfNewer = (update: Update): void => {
    if (update.state.number <= latest) return;
    latest = update.state.number;
    onUpdate(update);
  };
  const { state } = await subscribe(takeIfNewer);
  takeIfNewer({ state, plies: [] });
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

export async function preview(setup: Setup, seed: number, invitation: boolean): Promise<BoardView> {
  return (await ask("preview", { type: "preview", setup, seed, invitation })).board;
}

export async function layouts(): Promise<LayoutView[]> {
  return (await ask("layouts", { type: "layouts" })).layouts;
}

export function about(): Promise<Answer<"about">> {
  return ask("about", { type: "about" });
}

export function examine(drawing: Drawing): Promise<Position> {
  return ask("position", { type: "examine", drawing });
}

export function library(request: LibraryRequest): Promise<void> {
  return send({ type: "library", request });
}

export function listGames(from: string | null, searching: boolean): Promise<Answer<"games">> {
  return ask("games", { type: "library", request: { type: "list", from, searching } });
}

export function exportPage(what: Export): Promise<Answer<"exported">> {
  return ask("exported", { type: "library", request: { type: "export", what } });
}

export function coach(request: CoachRequest): Promise<void> {
  return send({ type: "coach", request });
}

/** Gives its id. The state then holds it. */
export async function openStudy(subject: Subject): Promise<string> {
  return (await ask("study", { type: "coach", request: { type: "open", subject } })).study;
}

export function inStudy(study: string, request: StudyRequest): Promise<void> {
  return coach({ type: "study", study, request });
}

export async function notesOf(study: string): Promise<NotesView> {
  const request = { type: "study", study, request: { type: "notes" } } as const;
  return (await ask("notes", { type: "coach", request })).view;
}

export async function listPuzzles(today: number): Promise<PuzzlesView> {
  return (await ask("puzzles", { type: "coach", request: { type: "puzzles", today } })).view;
}

export async function progress(tiling: Tiling): Promise<ProgressView> {
  return (await ask("progress", { type: "coach", request: { type: "progress", tiling } })).view;
}

export async function journeyMap(today: number): Promise<JourneyView> {
  return (await ask("journey", { type: "journey", request: { type: "map", today } })).view;
}

export function playStage(stage: string, headStart: boolean): Promise<void> {
  return send({ type: "journey", request: { type: "play", stage, headStart } });
}

export function profile(request: ProfileRequest): Promise<void> {
  return send({ type: "profile", request });
}
