// Every sheet that can be opened over the game. screens/routes.tsx says what each one shows.

import type { Setup, Subject } from "./generated/api";

export type Route =
  | { type: "menu" | "rules" | "about" | "resign" }
  | { type: "newGame"; setup?: Setup }
  | { type: "nearby" | "nearbyBoard" | "rename" | "host" | "join" | "details" | "later" }
  | { type: "needsTheApp" }
  // The address for a friend without the app: for a new game, or to come back to this one.
  | { type: "guest" | "reseat" }
  | { type: "games" | "import" }
  | { type: "replay" | "review"; game: string }
  // With neither a game nor a position, it exports all games.
  | { type: "export"; game?: string; fen?: string }
  // `setup` carries New game's choices through the editor and back.
  | { type: "editor"; fen: string; setup?: Setup }
  | { type: "saveLayout" | "deleteLayout"; fen: string; name: string }
  | { type: "discard" }
  | { type: "tutorial" | "puzzles" | "progress" }
  | { type: "puzzle"; index: number }
  | { type: "analysis"; subject: AnalysisSubject }
  | { type: "retry"; game: string; plies: number };

export type AnalysisSubject = Extract<Subject, { type: "game" | "position" }>;

/** The focus returns to `opener` when the sheet closes. */
export type OpenSheet = (route: Route, opener: HTMLElement) => void;
