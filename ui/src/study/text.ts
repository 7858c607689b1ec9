// The words of a game's study: its moves, its review and the engine's lines.

import type {
  Cause,
  Chances,
  EngineFault,
  Mark,
  MoveView,
  Outlook,
  Side,
  SlideView,
} from "../generated/api";
import { count, signed } from "../library/text";

const SIDES: Record<Side, string> = { red: "Red", blue: "Blue" };

function cause(why: Cause, opponent: Side): string {
  switch (why.type) {
    case "missesWin":
      return `This gives away a win in ${count(why.moves, "move")}.`;
    case "allowsWin":
      return `This lets ${opponent} win in ${count(why.moves, "move")}.`;
    case "leavesHole":
      return `This jump leaves a hole, where ${opponent} takes ${why.takes}.`;
    case "allowsCapture":
      return `This lets ${opponent} take ${why.takes}.`;
    case "missesCapture":
      return `This misses a capture of ${why.takes}.`;
    case "needlessJump":
      return "This jumps where a clone would gain a piece.";
    case "costsPieces":
      return `Within ${count(why.moves, "move")}, this costs ${why.pieces} pieces of the lead.`;
    case "loosensShape":
      return `This leaves ${count(why.exposed, "piece")} open to capture.`;
    case "yieldsGround":
      return `This gives ${opponent} the better place.`;
  }
}

/** `own` is the side of the person who reads it, if they played. */
function slide({ loser, first, last }: SlideView, own: Side | undefined): string {
  const when = first === last ? `on move ${first}` : `between moves ${first} and ${last}`;
  if (!own) return `The game slipped away from ${loser} ${when}.`;
  return loser === own ? `The game slipped away from you ${when}.` : `You got on top ${when}.`;
}

export const study = {
  title: "Study",
  analyse: "Analyse",
  back: "Previous move",
  forward: "Next move",
  moves: "Moves",
  start: "Start",
  pass: "pass",
  at: (number: number, last: number): string => `Move ${number} of ${last}`,
  inVariation: (number: number): string => `Move ${number}, in a variation`,
  tabs: { label: "Show", notes: "Notes", review: "Review", engine: "Engine" },
  playOn: "Play from here",

  notes: {
    none: "Make a move to try another way. All that you add is kept.",
    comment: "Comment",
    cut: "Delete from this move on",
    clock: (time: string): string => `${time} left`,
    mark: "Mark",
    noMark: "None",
    done: "Done",
  },

  engine: {
    depth: (depth: number): string => (depth > 0 ? `Depth ${depth}` : "Thinking…"),
    lines: "Best moves",
    count: (lines: number): string => count(lines, "line"),
    deeper: "Deeper",
    swap: "Let the other side move",
    own: (name: string): string => `Use ${name}`,
    outlook(outlook: Outlook): string {
      if (outlook.type === "chance") return `${outlook.percent}%`;
      return `${outlook.type === "wins" ? "Win" : "Loss"} in ${outlook.moves}`;
    },
    score: signed,
    add: "Add a UAI engine",
    forget: (name: string): string => `Remove ${name}`,
    faults: {
      cantStart: "Your engine can’t be started.",
      noAnswer: "Your engine did not answer as UAI asks.",
      illegalMove: "Your engine chose a move that is not legal.",
    } satisfies Record<EngineFault, string>,
    standsIn: (fault: string): string => `${fault} Level 12 plays on.`,
  },

  review: {
    title: "Review",
    progress: "Reviewing",
    cancel: "Cancel",
    summary: "Summary",
    slide,
    stayedOpen: "Neither side let the game slip away.",
    accuracy: "Accuracy",
    accuracyOf: (side: Side, percent: string): string => `${SIDES[side]}’s accuracy: ${percent}`,
    percent: (value: number | null): string => (value === null ? "–" : `${value}%`),
    ownCostliest: "Your costliest moves",
    costliest: (side: Side): string => `${SIDES[side]}’s costliest moves`,
    flawless: "No move lost anything that counts.",
    move: (number: number): string => `Move ${number}`,
    practise: (theme: string): string => `Practise: ${theme}`,
    walk: "Go through the game",
    graph: "Winning chances, move by move",
    chances: (red: number): string => `Winning chances: red ${red}%, blue ${100 - red}%`,
    signs: { inaccuracy: "?!", mistake: "?", blunder: "??" } satisfies Record<Mark, string>,
    cause,
    fall: ({ best, played }: Chances): string => `${best}%\u00a0→\u00a0${played}%`,
    better: ({ jump, from, to }: MoveView): string => `Green is better: ${jump ? from + to : to}.`,
    next: "Next slip",
  },
};
