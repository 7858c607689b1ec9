// Every sheet that can be opened over the game. screens/routes.tsx says what each one shows.

import type { Idea, ProfileView, Setup, Subject } from "./generated/api";
import type { Draft } from "./screens/setup-form";

export type Route =
  | { type: "menu" | "settings" | "learn" | "rules" | "about" | "resign" }
  | { type: "newGame"; setup?: Setup }
  // New game's second page, which hands each change back to the first.
  | { type: "more"; draft: Draft; onChange: (draft: Draft) => void }
  | { type: "nearby" | "nearbyBoard" | "rename" | "host" | "join" | "details" | "later" }
  | { type: "needsTheApp" | "cantFind" }
  // The address for a friend without the app: for a new game, or to come back to this one.
  | { type: "guest" | "reseat" }
  | { type: "games" | "import" }
  | { type: "study"; subject: StudySubject; tab: StudyTab }
  | { type: "annotate"; study: string; node: number; comment: string; mark: number | null }
  // With neither games nor a position, it exports all games.
  | { type: "export"; games?: string[]; fen?: string }
  // Asks before the first help makes a game unrated.
  | { type: "unrated"; help: Help }
  // `setup` carries New game's choices through the editor and back.
  | { type: "editor"; fen: string; setup?: Setup }
  | { type: "saveLayout" | "deleteLayout"; fen: string; name: string }
  | { type: "discard" }
  | { type: "journey" | "profiles" | "addProfile" }
  // Without a number, it is the daily challenge.
  | { type: "stage"; number: number | null }
  | { type: "renameProfile" | "removeProfile"; profile: ProfileView }
  | { type: "puzzles" | "progress" }
  | { type: "tutorial"; from?: number }
  | { type: "puzzle"; index: number; themed: boolean }
  | { type: "practice"; theme: Idea }
  | { type: "retry"; subject: Extract<Subject, { type: "retry" | "mistake" }> };

export type Help = "hint" | "undo";
export type StudyTab = "notes" | "review" | "engine";
export type StudySubject = Extract<Subject, { type: "game" | "position" }>;

/** The focus returns to `opener` when the sheet closes. */
export type OpenSheet = (route: Route, opener: HTMLElement) => void;
