// The coach's words.

import type {
  Cause,
  Chances,
  Grade,
  HintView,
  Mark,
  MoveView,
  Outlook,
  Side,
  Topic,
} from "../generated/api";
import { count } from "../library/text";

const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
const notation = ({ jump, from, to }: MoveView): string => (jump ? from + to : to);

const lessons: Record<Topic, { title: string; task: string; moral: string }> = {
  clone: {
    title: "Clone",
    task: "Tap a square next to the red piece.",
    moral: "One step, and your piece splits in two.",
  },
  jump: {
    title: "Jump",
    task: "Tap the red piece, then a ring two squares away.",
    moral: "A jump goes further, but makes no new piece.",
  },
  capture: {
    title: "Capture",
    task: "Land where you touch four blue pieces.",
    moral: "Every blue piece next to where you land turns red.",
  },
  hole: {
    title: "The hole",
    task: "Blue has jumped, and left a hole. Jump into it!",
    moral: "Eight at once! So mind the holes that your own jumps leave.",
  },
  barriers: {
    title: "Barriers",
    task: "Nobody can land on a stone. Jump over, and take three.",
    moral: "Stones block clones, but not jumps.",
  },
  end: {
    title: "The end",
    task: "Fill the last square with a clone.",
    moral: "The board is full, and the most pieces win. You know it all!",
  },
};

function cause(why: Cause, opponent: Side): string {
  switch (why.type) {
    case "missesWin":
      return `misses a win in ${why.moves}`;
    case "allowsWin":
      return `lets ${opponent} win in ${why.moves}`;
    case "leavesHole":
      return `leaves a hole where ${opponent} takes ${why.takes}`;
    case "allowsCapture":
      return `lets ${opponent} take ${why.takes}`;
    case "missesCapture":
      return `misses a capture of ${why.takes}`;
    case "needlessJump":
      return "jumps where a clone would gain a piece";
  }
}

export const coach = {
  notation,
  tryAgain: "Try again",
  hint: {
    label: "Hint",
    line(hint: HintView): string {
      if (hint.type === "piece") return `Try the piece on ${hint.from}`;
      const { jump, from, to } = hint.hinted;
      return `${jump ? "Jump" : "Clone"} from ${from} to ${to}`;
    },
  },

  tutorial: {
    title: "Tutorial",
    offer: "New to Ataxx?",
    take: "Learn it",
    decline: "No tutorial",
    underTheRules: "Learn by playing, in a minute",
    step: (number: number, all: number): string => `${number} of ${all}`,
    lessons,
    wrong: "Not quite. Try again, and I’ll show you.",
    next: "Next",
    done: "Play",
  },

  puzzles: {
    title: "Puzzles",
    one: "Puzzle",
    grade: "Grade",
    grades: { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert" } satisfies Record<
      Grade,
      string
    >,
    tally: (solved: number, all: number): string => `${solved} of ${all} solved`,
    name: (number: number, solved: boolean): string =>
      `Puzzle ${number}${solved ? ", solved" : ""}`,
    daily: "Daily puzzle",
    dailySolved: "Solved. There is a new one tomorrow.",
    dailyOpen: (grade: string): string => `${grade}, and the same for everyone`,
    goal: (side: Side, moves: number): string => `${capital(side)} wins in ${count(moves, "move")}`,
    first: "Only one move does it. The game must be over by then.",
    right: (left: number): string => `Right! ${count(left, "move")} to go.`,
    refuted: (reply: MoveView): string =>
      `No: ${reply.side} answers ${notation(reply)}, and you can’t win in time.`,
    wrong: "No: that does not win in time.",
    solved: "Solved!",
    next: "Next puzzle",
  },

  analysis: {
    title: "Analysis",
    open: "Analyse",
    turn: (side: Side): string => `${capital(side)} to move`,
    over: "The game is over",
    depth: (depth: number): string => (depth > 0 ? `Depth ${depth}` : "Thinking…"),
    lines: "Best moves",
    outlook(outlook: Outlook): string {
      if (outlook.type === "chance") return `${outlook.percent}%`;
      return `${outlook.type === "wins" ? "Win" : "Loss"} in ${outlook.moves}`;
    },
    swap: "Let the other side move",
  },

  review: {
    title: "Review",
    progress: "Reviewing",
    cancel: "Cancel",
    accuracy: "Accuracy",
    accuracyOf: (side: Side, percent: string): string => `${capital(side)}’s accuracy: ${percent}`,
    percent: (value: number | null): string => (value === null ? "–" : `${value}%`),
    graph: "Winning chances, move by move",
    chances: (red: number): string => `Winning chances: red ${red}%, blue ${100 - red}%`,
    signs: { inaccuracy: "?!", mistake: "?", blunder: "??" } satisfies Record<Mark, string>,
    marks: {
      inaccuracy: "is inaccurate",
      mistake: "is a mistake",
      blunder: "is a blunder",
    } satisfies Record<Mark, string>,
    cause,
    fall: ({ best, played }: Chances): string => `${best}% → ${played}%`,
    better: (move: MoveView): string => `Better: ${notation(move)}`,
    next: "Turning point",
  },

  retry: {
    task: (side: Side): string => `Find a better move for ${side}`,
    judging: "Let me see…",
    best: "That is the best move!",
    good: (percent: number): string => `Good! That keeps ${percent}% winning chances.`,
    weak: ({ best, played }: Chances): string =>
      `That leaves ${played}%, where the best move keeps ${best}%.`,
    back: "Back to the review",
  },

  progress: {
    title: "Progress",
    rating: "Your rating",
    unrated: "Finish a game against the computer to get one",
    auto: "Auto plays",
    columns: ["Level", "Rating", "Won", "Drawn", "Lost"],
    note: "Games with hints or undo don’t count, nor do those with a head start or from an edited start. The rating comes from your last 30 games.",
  },
};
