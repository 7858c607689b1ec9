// Every word that the UI shows or speaks, with those of the text.ts in each folder.

import { type Shape, sideOf } from "./board/squares";
import { coach } from "./coach/text";
import type {
  BoardView,
  Cell,
  PlyView,
  Reason,
  SaveFault,
  Side,
  SystemError,
  Tiling,
  TimeControl,
} from "./generated/api";
import { count, library } from "./library/text";
import { nearby } from "./nearby/text";
import { inBrowser } from "./platform";
import { systemFaults } from "./storage/text";
import { study } from "./study/text";
import { web } from "./web/text";

const sides: Record<Side, string> = { red: "Red", blue: "Blue" };

const layoutNames: Record<string, string> = {
  pebble: "Pebble",
  well: "Well",
  pillars: "Pillars",
  fountain: "Fountain",
  hourglass: "Hourglass",
  compass: "Compass",
  lagoon: "Lagoon",
  stones: "Stones",
  weir: "Weir",
  canal: "Canal",
  harbour: "Harbour",
  butterfly: "Butterfly",
  strait: "Strait",
  snowflake: "Snowflake",
  atoll: "Atoll",
  islands: "Islands",
  classic: "Classic",
  hub: "Hub",
  daisy: "Daisy",
  hive: "Hive",
  star: "Star",
  ring: "Ring",
  crown: "Crown",
  bridge: "Bridge",
  lantern: "Lantern",
};

const cells: Record<Cell, string> = {
  empty: "empty",
  red: "red",
  blue: "blue",
  barrier: "barrier",
};

const saveFaults: Record<SaveFault, string> = inBrowser
  ? web.saveFaults
  : {
      full: "the storage is full",
      readOnly: "the data folder is read-only",
      other: "the data folder can’t be written to",
    };

const failures: Record<string, string> = { ...systemFaults, ...library.refusals };

/** Of a longer run, such as Finish plays, only the end is spoken. */
const MAX_SPOKEN_PLIES = 4;

function spokenPly({ pass, board }: PlyView): string {
  if (pass || !board.lastMove) return `${sides[board.turn === "red" ? "blue" : "red"]} passes.`;
  const { side, jump, from, to, captures } = board.lastMove;
  const takes = captures.length > 0 ? ` and takes ${captures.length}: ${captures.join(", ")}` : "";
  return `${sides[side]} ${jump ? `jumps from ${from}` : "clones"} to ${to}${takes}.`;
}

function duration(seconds: number): string {
  const [minutes, rest] = [Math.floor(seconds / 60), seconds % 60];
  return minutes && rest ? `${minutes} min ${rest} s` : minutes ? `${minutes} min` : `${rest} s`;
}

const timeControl = ({ seconds, increment }: TimeControl): string =>
  `${duration(seconds)} + ${increment} s`;

export const text = {
  title: "Ataxx",
  close: "Close",
  sides,
  saveFaults,
  nearby,
  library,
  coach,
  study,
  level: (level: number): string => `Level ${level}`,
  autoLevel: (level: number): string => `Auto · ${level}`,
  size: (shape: Shape): string =>
    shape.tiling === "squares" ? `${shape.width}×${shape.height}` : `Hexagon ${sideOf(shape)}`,
  tilings: { squares: "Squares", hexagons: "Hexagons" },

  board: {
    label: "Board",
    cells,
    marks: {
      selected: "selected",
      clone: "clone here",
      jump: "jump here",
      jumper: "can jump",
      pending: "choose again to confirm",
    },
  },

  spoken: {
    plies: (plies: PlyView[]): string => plies.slice(-MAX_SPOKEN_PLIES).map(spokenPly).join(" "),
    counts: ({ counts }: BoardView): string => `Red ${counts.red}, blue ${counts.blue}.`,
    takenBack: "Undone.",
    newBoard: "A new board.",
  },

  clock: {
    label: (side: Side): string => `${sides[side]}’s clock`,
    time(milliseconds: number): string {
      const seconds = Math.ceil(milliseconds / 1000);
      return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    },
    tenths: (milliseconds: number): string => (Math.ceil(milliseconds / 100) / 10).toFixed(1),
    hidden: (time: string): string =>
      `The clocks wait and the board is hidden, for at most ${time} more.`,
  },

  extras: {
    none: "None",
    headStart: "Head start",
    players: {
      computer: { first: "You", second: "Computer" },
      engine: { first: "You", second: "Engine" },
      invitation: { first: "You", second: "Friend" },
      friend: { first: "Red", second: "Blue" },
      watch: { first: "Red", second: "Blue" },
    },
    pieces: (player: string, pieces: number): string => `${player} +${pieces}`,
    headStartOf: (ours: boolean, pieces: number): string =>
      `${ours ? "You get" : "They get"} ${count(pieces, "extra piece")}`,
    clock: "Clock",
    timeControl,
    chosenClock: (clock: TimeControl): string => `Clock ${timeControl(clock)}`,
    minutes: "Minutes",
    seconds: "Seconds",
    increment: "Seconds a move",
    clockOf: ({ seconds, increment }: TimeControl): string =>
      `${duration(seconds)} each, plus ${increment} s a move`,
  },

  players: {
    you: "You",
    toMove: "To move",
    wins: (games: number): string => `Won ${games}`,
    pieces: (n: number): string => count(n, "piece"),
  },

  status: {
    goal: "Win by ending with the most pieces",
    firstMove: (side: Side, tiling: Tiling): string =>
      `Tap a ${tiling === "squares" ? "square" : "cell"} next to a ${cells[side]} piece`,
    yourTurn: "Your turn",
    turn: (name: string): string => `${name} to move`,
    thinking: (name: string): string => `${name} is thinking…`,
    paused: "Paused",
    pieceSelected: "Dots clone it, rings make it jump",
    chooseJumper: "Tap the piece that should jump",
    confirm: "Tap again to confirm",
    youPass: "You have no move, so you pass",
    passes: (name: string): string => `${name} has no move and passes`,
    stuck: (name: string): string => `${name} has no move`,
    finish: "Finish",
    countdown: (plies: number): string => `Draw in ${count(plies, "turn")} without a clone`,
  },

  end: {
    youWin: "You win!",
    wins: (name: string): string => `${name} wins`,
    draw: "Draw",
    noResult: "No result",
    score: (first: number, second: number): string => `${first}–${second}`,
    reasons: {
      wipeOut: (loser: string): string => `${loser} ran out of pieces`,
      boardFull: (): string => "The board is full",
      noMoves: (): string => "Nobody can move",
      noClones: (): string => "100 turns without a clone",
      resigned: (loser: string): string => `${loser} resigned`,
      outOfTime: (loser: string): string => `${loser} ran out of time`,
      drawAgreed: (): string => "You both agreed",
      abandoned: (): string => "The game was ended early",
    } satisfies Record<Reason, (loser: string) => string>,
    rematch: "Rematch",
    nextLevel: "Next level",
    easierLevel: "Easier level",
  },

  controls: {
    label: "Game",
    newGame: "New game",
    nearby: "Nearby",
    undo: "Undo",
    redo: "Redo",
    pause: "Pause",
    resume: "Resume",
    menu: "Menu",
  },

  newGame: {
    preview: (size: string): string => `Preview of the ${size} board`,
    tiling: "Board",
    side: "Size",
    width: "Width",
    height: "Height",
    less: (what: string): string => `Less ${what.toLowerCase()}`,
    more: (what: string): string => `More ${what.toLowerCase()}`,
    players: "Players",
    kinds: { computer: "1 player", friend: "2 players", watch: "Watch" },
    opponent: "Opponent",
    engine: "Engine",
    level: "Level",
    autoLevel: "Auto",
    autoLevelMeans: "The level follows your results, so that you win about half of your games.",
    sideLevel: (side: Side): string => `${sides[side]}’s level`,
    levelValue: (level: number, most: number): string => `${level} of ${most}`,
    names: { red: "Red’s name", blue: "Blue’s name" },
    faceToFace: "Face to face",
    faceToFaceMeans: "Lay the device between you. Each name and clock faces its owner.",
    watchMeans: "Two computers play each other",
    hexagon: "Hexagon",
    moreTitle: "More",
    moreHolds: "Size, barriers, colour, head start, clock",
    randomBarriers: (percent: number): string => `${percent}% barriers`,
    chosenColours: { blue: "You play blue", random: "You play either colour" },
    done: "Done",
    colour: "You play",
    colours: { ...sides, random: "Either" },
    barriers: "Barriers",
    barrierKinds: { none: "None", random: "Random", layout: "Layouts" },
    density: "Density",
    densityValue: (percent: number): string => `${percent}%`,
    shuffle: "Shuffle the barriers",
    layout: "Layout",
    layoutName: (id: string): string => layoutNames[id] ?? id,
    start: "Start",
  },

  menu: {
    thisGame: "This game",
  },

  learn: {
    title: "Learn",
    tutorial: "Learn the rules by playing, in a minute",
    strategy: "Six ideas that win games",
    puzzles: "Find the best move, from easy to expert",
    progress: "Your rating and your results",
  },

  settings: {
    title: "Settings",
    sound: "Sound",
    haptics: "Vibration",
    lines: "Characters talk",
    animation: "Animation",
    coordinates: "Coordinates",
    confirmMoves: "Confirm moves",
    theme: "Theme",
    themes: { system: "Auto", light: "Light", dark: "Dark" },
    displaySize: "Display size",
    displaySizes: { normal: "Normal", large: "Large", largest: "Largest" },
  },

  resign: {
    label: "Resign",
    you: (winner: string): string => `If you resign, ${winner} wins.`,
    other: (loser: string, winner: string): string => `If ${loser} resigns, ${winner} wins.`,
    stay: "Play on",
  },

  rules: {
    title: "Rules",
    clone: { title: "Clone", body: "Move one step, and your piece splits in two." },
    jump: {
      title: "Jump",
      body: "Move two steps, over anything. The place that you leave is empty.",
    },
    capture: {
      title: "Capture",
      body: "Every opposing piece next to where you land becomes yours.",
    },
    barriers: {
      title: "Barriers",
      body: "Nobody can land on a barrier, but you can jump over it.",
    },
    win: {
      title: "Win",
      body: "Have the most pieces when nobody can move, or take all of the others.",
    },
    details: "Red starts. With no move, you pass. After 100 turns without a clone, it is a draw.",
  },

  about: {
    title: "About",
    version: (version: string): string => `Ataxx ${version}`,
    promise:
      "No accounts, servers, ads or tracking. Your games stay on this device, and nearby play stays on your network.",
    privacy: {
      title: "Privacy",
      paragraphs: inBrowser
        ? web.privacy
        : [
            "Ataxx collects no data. It sends nothing to its makers, or to anyone on the internet.",
            "Your games, progress and settings are stored on this device. The system’s backup may copy them, but on a phone never your key for nearby play or your list of friends.",
            "Ataxx stays off the network until you open Nearby. From then on, others on your local network can see that it is running. Strangers see the name that you chose only while Nearby is open. Opponents keep that name, your address on that network, and your games with them.",
            "You can delete games in My games. Uninstalling deletes everything on a phone, and on a computer so does deleting the data folder.",
          ],
    },
    licence:
      "It is free software, under the MIT or the Apache 2.0 licence. It is built with the work of others, whose licences follow.",
  },

  notices: {
    cantSave: (cause: SaveFault): string => `Not saved: ${saveFaults[cause]}. You can play on.`,
    cantRead: (file: string, { code }: SystemError): string =>
      `Some saved data can’t be read just now, and was left as it is. ${file}: ${systemFaults[code]}`,
    damaged: (folder: string): string =>
      `Some saved data was damaged. What could be read is back, and the damaged file is kept in ${folder}`,
    newerVersion: "Some saved data is from a newer Ataxx, and was left alone. Update to use it.",
    openElsewhere: "Your last game is open in another window, so this is a new one.",
    failed: (cause: unknown): string => `That didn’t work (${failures[String(cause)] ?? cause}).`,
    dismiss: "Dismiss",
  },

  quit: {
    title: "Quit without saving?",
    unsaved: (cause: SaveFault | null): string =>
      `Your latest moves or results are not saved${cause ? `, because ${saveFaults[cause]}` : ""}. Ataxx keeps trying while it is open, and My games can export them.`,
    stay: "Stay",
    anyway: "Quit anyway",
  },
};
