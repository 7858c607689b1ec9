import type { Goal, Mission } from "../generated/api";

const missions: Record<Mission, { name: string; idea: string }> = {
  grow: { name: "Grow", idea: "Every clone is one more piece." },
  capture: { name: "Capture", idea: "Land next to as many of their pieces as you can." },
  jump: { name: "Jump", idea: "A jump reaches far, but it leaves a hole behind." },
  barriers: { name: "Barriers", idea: "Nobody can land on a barrier, but anyone can jump it." },
  hexagons: { name: "Hexagons", idea: "The rules are the same, with six neighbours to a cell." },
  comeback: { name: "Comeback", idea: "You start behind. One good capture can turn it round." },
  wipeOut: { name: "Wipe out", idea: "Leave them not a single piece." },
  fortress: { name: "Fortress", idea: "A piece with no empty neighbour can’t be taken." },
  race: { name: "Race", idea: "Every move counts, so make each one a big one." },
  clock: { name: "Beat the clock", idea: "Trust your eyes, and keep moving." },
  duel: { name: "Duel", idea: "It’s an even game. Show what you have learned." },
};

function goal(it: Goal): string {
  switch (it.type) {
    case "win":
      return "Win";
    case "winBy":
      return `Win by ${it.count} or more`;
    case "wipeOut":
      return "Take every piece";
    case "winWithin":
      return it.count === 1 ? "Win in 1 move" : `Win in ${it.count} moves`;
    case "keep":
      return it.count === 1 ? "End with a piece" : `End with ${it.count} pieces`;
    case "capture":
      return `Capture ${it.count} at once`;
    case "fewJumps":
      return ["Never jump", "Jump at most once"][it.count] ?? `Jump at most ${it.count} times`;
    case "timeLeft":
      return `Keep ${it.count} seconds`;
    case "noHelp":
      return "No hint or undo";
  }
}

export const journey = {
  title: "Journey",
  daily: "Daily challenge",
  stage: (number: number): string => `Stage ${number}`,
  missions,
  goal,
  goals: "Goals",
  stars: (earned: number, all: number): string => `${earned} of ${all} stars`,
  place: (number: number, mission: Mission): string => `Stage ${number}: ${missions[mission].name}`,
  closed: "Not open yet",
  whereYouAre: (number: number, all: number): string => `Stage ${number} of ${all}`,
  finished: "You have reached the end!",
  dailyOpen: "A new one every day",
  streak: (days: number): string => `Streak: ${days === 1 ? "1 day" : `${days} days`}`,
  youAre: { red: "You are red", blue: "You are blue" },
  play: "Play",
  headStart: "Head start",
  headStartMeans: "A head start gives you extra pieces, and earns one star.",
  movesLeft: (moves: number): string => (moves === 1 ? "1 move left" : `${moves} moves left`),
  starStates: { open: "", missed: "Missed", earned: "Earned" },
  passed: "You did it!",
  notPassed: "Not this time",
  allStars: "All three stars!",
  toPass: (it: Goal): string => `Goal: ${goal(it)}`,
  forAnother: (it: Goal): string => `Next star: ${goal(it)}`,
  tryAgain: "Try again",
  next: "Next stage",
};
