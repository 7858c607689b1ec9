// Generated from the service's API by `UPDATE_BINDINGS=1 cargo test -p ataxx-service`.

/**
 * One that does not apply any more is dropped.
 */
export type Action = { "type": "move", request: number, from: string, to: string, } | { "type": "undo" } | { "type": "redo" } | { "type": "resign" } | { "type": "finish" } | { "type": "setPaused", paused: boolean, } | { "type": "playAgain" } | { "type": "rematch" } | { "type": "nextLevel" };

export type Barriers = "none" | "random" | "layout";

export type BoardView = { width: number, height: number,
/**
 * Row by row from the top.
 */
cells: Array<Cell>, counts: PerSide<number>, turn: Side,
/**
 * The last move that was not a pass.
 */
lastMove: MoveView | null, };

export type Cell = "empty" | "red" | "blue" | "barrier";

export type Colour = "red" | "blue" | "random";

export type DisplaySize = "normal" | "large" | "largest";

export type GameView = { id: string,
/**
 * Names this state in a move.
 */
request: number, seats: PerSide<Seat>, board: BoardView,
/**
 * Empty unless a human is to move.
 */
targets: Array<Target>, result: ResultView | null,
/**
 * The side that has just had to pass.
 */
passed: Side | null,
/**
 * The plies left before the no-clone draw, once it is near.
 */
countdown: number | null,
/**
 * The level to offer after a win.
 */
nextLevel: number | null, paused: boolean, canUndo: boolean, canRedo: boolean, canResign: boolean, canFinish: boolean, };

export type LayoutView = { id: string, board: BoardView, };

export type MoveView = { side: Side, jump: boolean,
/**
 * For a clone, one of its parents.
 */
from: string, to: string, captures: Array<string>, };

/**
 * The most pressing trouble with the data folder.
 */
export type Notice = { "type": "cantSave", cause: SaveFault, } | { "type": "damaged", folder: string, } | { "type": "newerVersion" } | { "type": "openElsewhere" };

export type Opponent = "computer" | "friend" | "watch";

export type Options = { setup: Setup, preferences: Preferences, };

export type PerSide<T> = { red: T, blue: T, };

export type PlyView = { pass: boolean,
/**
 * The board after it.
 */
board: BoardView, };

export type Preferences = { sound: boolean, animation: boolean, theme: Theme, coordinates: boolean, confirmMoves: boolean, displaySize: DisplaySize, };

export type Reason = "wipeOut" | "boardFull" | "noMoves" | "noClones" | "resigned";

export type Refusal = "illegalMove" | "badSize" | "badLevel" | "badDensity" | "unknownLayout" | "stopped";

export type Reply = { "type": "done" } | { "type": "state", state: State, } | { "type": "layouts", layouts: Array<LayoutView>, } | { "type": "preview", board: BoardView, };

export type Request = { "type": "state" } | { "type": "layouts" } | { "type": "preview", setup: Setup, seed: number, } | { "type": "newGame", setup: Setup, seed: number, } | { "type": "act", game: string, action: Action, } | { "type": "setPreferences", preferences: Preferences, } | { "type": "dismissNotice" };

export type ResultView = { winner: Side | null, reason: Reason, };

export type SaveFault = "full" | "readOnly" | "other";

export type Seat = { "type": "human" } | { "type": "computer", level: number, };

/**
 * The New game sheet. Choices that don't apply, such as the level between friends, are kept.
 */
export type Setup = { opponent: Opponent,
/**
 * The opponent's level, or blue's when two computers play.
 */
level: number,
/**
 * Red's level when two computers play.
 */
redLevel: number,
/**
 * The human's colour against the computer.
 */
colour: Colour, width: number, height: number, barriers: Barriers,
/**
 * In percent of the board, for random barriers.
 */
density: number,
/**
 * A layout brings its own size.
 */
layout: string, };

export type Side = "red" | "blue";

/**
 * All that a front end shows.
 */
export type State = {
/**
 * Rises by one with each update.
 */
number: number, game: GameView, options: Options, notice: Notice | null, desktop: boolean, };

/**
 * A square that the human to move can reach.
 */
export type Target = { to: string,
/**
 * The parents, the nearest first.
 */
cloneFrom: Array<string>, jumpFrom: Array<string>, captures: Array<string>, };

export type Theme = "system" | "light" | "dark";

export type Update = { state: State,
/**
 * The plies played since the last update. None after an undo or a new game.
 */
plies: Array<PlyView>, };
