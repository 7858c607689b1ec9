// The words of the stored games, their import and export, and the editor.

import type { Cell, Side } from "../generated/api";

// The formatter is slow to start, and every move has counts.
export const count = (n: number, thing: string): string =>
  `${n < 1000 ? n : n.toLocaleString()} ${thing}${n === 1 ? "" : "s"}`;

export const signed = (n: number): string => `${n < 0 ? "−" : "+"}${Math.abs(n)}`;

export const library = {
  games: {
    title: "My games",
    none: "The games that you play or import will be here.",
    twoPlayers: "2 players",
    versus: (red: string, blue: string): string => `${red} – ${blue}`,
    won: "You won",
    lost: "You lost",
    wonBy: (side: string): string => `${side} won`,
    standings: { drawn: "Draw", unfinished: "Unfinished", noResult: "No result" },
    continue: "Continue",
    delete: "Delete",
    deleted: "Game deleted",
    undo: "Undo",
    exportAll: "Export all",
    study: "Study",
    search: "Search by player",
    filters: "More ways to search",
    noMatch: "No game fits the search.",
    result: "Result",
    results: { any: "Any", won: "Won", lost: "Lost", drawn: "Draw", unfinished: "Unfinished" },
    board: "Board",
    from: "From",
    until: "Until",
    select: "Select",
    selectAll: "Select all",
    selected: (n: number): string => `${n} selected`,
    done: "Done",
  },

  export: {
    title: "Export",
    what: "Export",
    kinds: { game: "Game (PGN)", position: "Position (FEN)" },
    copy: "Copy",
    copied: "Copied",
    tooLong: "That is too much for the clipboard. Save it as a file.",
    save: "Save as file",
    saved: "Saved",
    nothing: "There is no game to export, so nothing was saved.",
    notReplaced:
      "That file was left as it is, since it may hold the missing games. Save under a new name.",
    leftOut: (n: number): string => `${count(n, "game")} can’t be read, and will be missing:`,
    files: {
      position: "position.fen",
      game: "game.pgn",
      games: "ataxx-games.pgn",
      all: "ataxx-games.pgn",
    },
  },

  import: {
    title: "Import",
    label: "Paste games (PGN) or a position (FEN)",
    drop: "You can also drop a file on the window.",
    choose: "Choose a file",
    progress: "Importing",
    added: (n: number): string => `${count(n, "game")} added`,
    known: (n: number): string => `${count(n, "game")} already here`,
    changed: (n: number): string => `${count(n, "game")} already here, but with other notes`,
    updated: (n: number): string => `${count(n, "game")} updated`,
    update: "Update",
    keepBoth: "Keep both",
    undo: "Undo",
    bad: (n: number): string => `${count(n, "game")} can’t be read`,
    nothing: "There is no game or position in it.",
    stop: "Stop",
    back: "Back",
  },

  editor: {
    title: "Editor",
    open: "Edit this board",
    hint: "Tap or drag to paint",
    paint: "Paint",
    brushes: { barrier: "Barrier", red: "Red", blue: "Blue", empty: "Erase" } satisfies Record<
      Cell,
      string
    >,
    mirror: "Mirror",
    first: "First",
    over: (reason: string): string => `${reason}, so the game is already over.`,
    missing: (side: Side): string => `It needs a ${side} piece.`,
    clear: "Clear",
    save: "Save",
    play: "Play",
    saveTitle: "Save the layout",
    name: "Its name",
    savedAs: (name: string): string => `Saved as ${name}`,
    replace: "Replace",
    replaces: (name: string): string => `This board takes the place of ${name}.`,
    forget: "Delete this layout",
    deleteTitle: "Delete the layout?",
    deleting: (name: string): string => `${name} will be gone from your layouts.`,
    discardTitle: "Discard the board?",
    discarding: "The board that you painted is not saved.",
    discard: "Discard",
    keep: "Keep it",
    unnamed: "This board",
  },

  refusals: {
    gameOver: "the game is already over there",
    unknownGame: "the game is gone, or can’t be read",
    openElsewhere: "the game is open in another program",
    unsettled: "a nearby game must first end on both devices",
    nearbyGame: "the coach does not help while a nearby game is going on",
    tooDeep: "variations can lie at most 64 deep",
    noEngine: "no engine has been added",
    cantStart: "that program can’t be started",
    noAnswer: "that program does not answer as a UAI engine",
    cantSave: "the data folder can’t be written to",
    cantRead: "a file in the data folder can’t be read",
  } as Record<string, string>,
};
