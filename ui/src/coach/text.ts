// The coach's words.

import type {
  Chances,
  Grade,
  HintView,
  Idea,
  LevelView,
  MoveView,
  RatingChange,
  Side,
  Topic,
} from "../generated/api";
import { count, signed } from "../library/text";

const themes: Record<Idea, { name: string; moral: string }> = {
  punishHole: {
    name: "Punish the hole",
    moral: "Look for a gap with many pieces round it, and land there.",
  },
  safeCapture: {
    name: "The safe capture",
    moral: "Take fewer if you can keep them. Always look at the reply.",
  },
  closeHole: {
    name: "Close your own hole",
    moral: "Fill the gap among your pieces before the other side lands in it.",
  },
  quietClone: {
    name: "The quiet clone",
    moral: "You need not take. A new piece in a safe place can be worth more.",
  },
  wallOff: {
    name: "Wall off",
    moral: "Squares that only you can reach are yours. Fill them last.",
  },
  forcePass: { name: "Force a pass", moral: "When the other side can’t move, you go on alone." },
  wipeOut: { name: "The wipe-out", moral: "Take the very last piece, and you win at once." },
  lastSquares: {
    name: "The last squares",
    moral: "Near the end, count. Who will get the last square?",
  },
};

const strategy = (theme: Idea, task: string) => ({
  title: themes[theme].name,
  task,
  moral: themes[theme].moral,
});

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
    task: "Nobody can land on a barrier. Jump over, and take three.",
    moral: "Barriers block clones, but not jumps.",
  },
  end: {
    title: "The end",
    task: "Fill the last square with a clone.",
    moral: "The board is full, and the most pieces win. Those are all the rules.",
  },
  punishHole: strategy("punishHole", "Land where you touch the most blue pieces."),
  lastSquares: strategy("lastSquares", "Fill the last squares so that you end with the most."),
  safeCapture: strategy(
    "safeCapture",
    "The biggest capture is a trap. Take fewer, and lose fewer.",
  ),
  closeHole: strategy(
    "closeHole",
    "Blue wants to land in the gap among your pieces. Get there first.",
  ),
  quietClone: strategy(
    "quietClone",
    "Blue could take back what you take. Grow without taking anything.",
  ),
  wallOff: strategy("wallOff", "Shut blue out of the empty squares behind your pieces."),
  forcePass: strategy("forcePass", "Find the move after which blue can’t move at all."),
  wipeOut: strategy("wipeOut", "Blue has few pieces left. Take them all in one move."),
};

export const coach = {
  themes,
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
    strategy: "Learn strategy",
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
    mixed: "Mixed",
    mistakes: "My own mistakes",
    daily: "Daily puzzle",
    dailySolved: "Solved. There is a new one tomorrow.",
    dailyOpen: (grade: string): string => `${grade}, and the same for everyone`,
    youAre: (side: Side): string => `You play ${side}`,
    win: (moves: number): string => `Win the game in ${count(moves, "move")}.`,
    find: (moves: number): string =>
      moves === 1 ? "Find the best move." : `Find the best ${moves} moves in a row.`,
    right: (left: number): string => `Right! ${count(left, "move")} to go.`,
    punished: ({ side, captures }: MoveView): string =>
      `Now ${side} takes ${captures.length}. There is a better move.`,
    wrong: "There is a better move.",
    tooSlow: "No: that does not win in time.",
    solved: (moral: string): string => `Solved! ${moral}`,
    next: "Next puzzle",
  },

  unrated: {
    title: "Take help?",
    consequence:
      "With a hint, an undo or the engine, a game does not count for your rating. A win still shows as a win.",
    no: "Play on alone",
    yes: "Take help",
    label: "Unrated",
    change: ({ before, after, provisional }: RatingChange): string => {
      const rating = `Rating ${after}${provisional ? "?" : ""}`;
      return before === null || after === before ? rating : `${rating} (${signed(after - before)})`;
    },
  },

  retry: {
    task: "Find a better move than the one in the game.",
    judging: "Let me see…",
    best: "That is the best move!",
    good: (percent: number): string => `Good! That keeps ${percent}% winning chances.`,
    weak: ({ best, played }: Chances): string =>
      `That leaves ${played}%, where the best move keeps ${best}%.`,
    back: "Done",
  },

  progress: {
    title: "Progress",
    rating: "Your rating",
    unrated: "Finish a game against the computer to get one",
    auto: "Auto plays",
    provisional: "Your rating, not yet sure",
    climb: (ratings: number[]): string =>
      ratings.length === 0
        ? "The levels that lie ahead"
        : `Your rating went from ${ratings[0]} to ${ratings[ratings.length - 1]} in ${count(ratings.length, "game")}`,
    tally: ({ won, drawn, lost, helped }: LevelView): string =>
      [
        won + helped > 0 && `${won + helped} won${helped > 0 ? ` (${helped} with help)` : ""}`,
        drawn > 0 && `${drawn} drawn`,
        lost > 0 && `${lost} lost`,
      ]
        .filter(Boolean)
        .join(" · "),
    note: "Games with help, a head start or an edited start don’t count for the rating.",
  },
};
