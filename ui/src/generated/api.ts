// Generated from the session's API by `UPDATE_BINDINGS=1 cargo test -p ataxx-service`.

/**
 * Whether the system lets the app use the local network.
 */
export type Access = "allowed" | "unasked" | "refused";

/**
 * One that does not apply any more is dropped.
 */
export type Action = { "type": "move", request: number, from: string, to: string, } | { "type": "undo" } | { "type": "redo" } | { "type": "resign" } | { "type": "finish" } | { "type": "setPaused", paused: boolean, } | { "type": "playAgain" } | { "type": "rematch" } | { "type": "nextLevel" } | { "type": "easierLevel" } | { "type": "hint" } | { "type": "offerDraw" } | { "type": "answer", offer: Offer, accept: boolean, } | { "type": "abandon" } | { "type": "leave" } | { "type": "meanwhile" };

export type AnalysisView = { node: number,
/**
 * Rises whenever the notes change.
 */
revision: number,
/**
 * The game in My games. A position has none until something is added to it.
 */
stored: string | null, canCut: boolean,
/**
 * The FEN with the other side to move, if that side has a move.
 */
switched: string | null,
/**
 * In percent, while the game is being reviewed.
 */
reviewing: number | null, depth: number, lines: Array<LineView>, engineFault: EngineFault | null, };

export type Barriers = "none" | "random" | "layout";

export type BoardView = {
/**
 * Row by row from the top. Those outside a hexagon are barriers.
 */
cells: Array<Cell>, counts: PerColour<number>, turn: Colour,
/**
 * The last move that was not a pass.
 */
lastMove: MoveView | null, width: number, height: number, tiling: Tiling, };

/**
 * Who is behind the seats of a game on this device.
 */
export type Cast = {
/**
 * The name of the player's own engine, if that is the computer.
 */
engine: string | null, character: Character | null,
/**
 * Those of the people. Against the computer it is the profile's, on a device that is shared.
 */
names: PerColour<string | null>,
/**
 * The wins of two people, this game's included. They follow each through the rematches.
 */
score: PerSide<number>,
/**
 * The side that sits at the far end of the device, if two people face each other.
 */
faceToFace: Side | null, };

/**
 * From the plainest to the subtlest. A move has the first that is true of it.
 */
export type Cause = { "type": "missesWin", moves: number, } | { "type": "allowsWin", moves: number, } | { "type": "leavesHole", takes: number, } | { "type": "needlessJump" } | { "type": "missesCapture", takes: number, } | { "type": "allowsCapture", takes: number, } | { "type": "costsPieces", pieces: number, moves: number, } | { "type": "loosensShape", exposed: number, } | { "type": "yieldsGround" };

export type Cell = "empty" | "red" | "blue" | "green" | "yellow" | "barrier";

/**
 * The mover's, in percent, with the best move and with the one that was played.
 */
export type Chances = { best: number, played: number, };

export type Character = "sprout" | "gobble" | "hopper" | "ivy" | "brick" | "dot" | "misty" | "trixie";

export type ClimbView = { result: PersonalResult,
/**
 * After the game.
 */
rating: number, deviation: number, };

/**
 * In milliseconds, at the moment of the update. The front end counts down from there.
 */
export type ClockView = { left: PerSide<number>, running: Side | null,
/**
 * While a broken link stops the clocks and hides the board: for how much longer at most.
 */
pauseLeft: number | null, };

export type CoachRequest = { "type": "open", subject: Subject, } | { "type": "study", study: string, request: StudyRequest, } | { "type": "puzzles", today: number, } | { "type": "progress", tiling: Tiling, } | { "type": "declineTutorial" };

/**
 * A player in a game of two, three or four. They are in the order of play.
 */
export type Colour = "red" | "blue" | "green" | "yellow";

export type ColourChoice = "red" | "blue" | "random";

export type Dismissal = "away" | "closed" | "taken" | "replaced";

export type DisplaySize = "normal" | "large" | "largest";

export type DoorRequest = { "type": "invite", seed: number, port?: number, } | { "type": "reseat" } | { "type": "withdraw" };

export type DoorView = { "type": "opening" } | { "type": "open",
/**
 * One for each network, the likeliest first. Without any, it is this machine's own.
 */
addresses: Array<string>,
/**
 * The first address as a QR code without its margin: rows of `1` for dark and `0` for light.
 */
picture: Array<string>, hasNetwork: boolean, } | { "type": "cantOpen", cause: SystemError, };

export type Drawing = { "type": "cells", tiling: Tiling, width: number, height: number, cells: Array<Cell>, turn: Colour, } | { "type": "fen", fen: string, };

/**
 * Why the player's own engine gave no move.
 */
export type EngineFault = "cantStart" | "noAnswer" | "illegalMove";

export type Export = { "type": "position", fen: string, } | { "type": "game", game: string, plain: boolean, } | { "type": "games", games: Array<string>, } | { "type": "all", from: string | null, };

/**
 * How an export to a file went.
 */
export type ExportView = {
/**
 * False if there was nothing to save, or if it is not whole and would have replaced something.
 */
saved: boolean, leftOut: Array<string>, };

export type ExtrasView = { headStart: HeadStartView | null, timeControl: TimeControl | null, };

/**
 * Why a game can't go on.
 */
export type Fault = "illegal" | "unknown" | "conflict";

/**
 * Rows count from the top, from 1.
 */
export type FenError = { "type": "empty" } | { "type": "symbol", "detail": { row: number, symbol: string, } } | { "type": "run", "detail": { row: number, run: string, } } | { "type": "unevenRow", "detail": { row: number, found: number, expected: number, } } | { "type": "size", "detail": SizeError } | { "type": "offHexagon", "detail": Square } | { "type": "missingSide" } | { "type": "side", "detail": string } | { "type": "plies", "detail": string } | { "type": "moveNumber", "detail": string } | { "type": "trailing", "detail": string } | { "type": "partyColour", "detail": string } | { "type": "party" };

export type GameSummary = { id: string,
/**
 * RFC 3339. For an imported game it is only a day, if that is known at all.
 */
date: string | null, players: Players, cast: Cast,
/**
 * The last position.
 */
board: BoardView, standing: Standing, canContinue: boolean, };

export type GameView = { id: string,
/**
 * Names this state in a move.
 */
request: number, seats: PerColour<Seat>, cast: Cast,
/**
 * Only in a stage of the journey, or a daily challenge.
 */
stage: StageView | null, board: BoardView, moves: MovesView, fen: string,
/**
 * Empty unless a human is to move.
 */
targets: Array<Target>, result: ResultView | null,
/**
 * The side that has just had to pass.
 */
passed: Side | null,
/**
 * In a party, those who had no move in the last round, and those who lost their last piece in it.
 */
skipped: Array<Colour>, knockedOut: Array<Colour>,
/**
 * The plies left before the no-clone end, once it is near.
 */
countdown: number | null,
/**
 * The level to offer after a win.
 */
nextLevel: number | null,
/**
 * The one to offer after two losses.
 */
easierLevel: number | null,
/**
 * Whether Auto chose the computer's level.
 */
onAuto: boolean,
/**
 * Whether it counts for the rating. None unless a person plays the built-in computer.
 */
rated: boolean | null,
/**
 * What its end has done to the rating.
 */
rating: RatingChange | null,
/**
 * Why the built-in computer plays in place of the player's own engine.
 */
engineFault: EngineFault | null, extras: ExtrasView, clock: ClockView | null, hint: HintView | null, paused: boolean, canUndo: boolean, canRedo: boolean, canResign: boolean, canFinish: boolean,
/**
 * Only in a nearby game.
 */
remote: RemoteView | null, };

export type Goal = { "type": "win" } | { "type": "winBy", "count": number } | { "type": "wipeOut" } | { "type": "winWithin", "count": number } | { "type": "keep", "count": number } | { "type": "capture", "count": number } | { "type": "fewJumps", "count": number } | { "type": "timeLeft", "count": number } | { "type": "noHelp" };

export type GoalView = { goal: Goal, star: Star, };

export type Grade = "easy" | "medium" | "hard" | "expert";

export type GuestNews = { "type": "update", update: Update, pgn: string | null,
/**
 * For how many milliseconds a broken link would stop the clocks.
 */
pauseLeft: number | null, } | { "type": "reply", refusal: Refusal | null, } | { "type": "dismissed", reason: Dismissal, };

/**
 * Each gets one [`GuestNews::Reply`], in order. One that does not apply is dropped.
 */
export type GuestRequest = { "type": "join", name: string, } | { "type": "cancel" } | { "type": "answer", invitation: string, accept: boolean, } | { "type": "act", game: string, action: Action, } | { "type": "claimWin" };

export type Haptic = "move" | "capture";

export type HeadStartView = { side: Side, pieces: number, };

export type HexagonSetup = {
/**
 * The cells along each side.
 */
side: number, barriers: Barriers, density: number, layout: string, };

export type HintView = { "type": "piece", from: string, } | { "type": "move", hinted: MoveView, };

export type Idea = "wipeOut" | "lastSquares" | "forcePass" | "wallOff" | "punishHole" | "closeHole" | "quietClone" | "safeCapture";

export type ImportFault = { "type": "game", game: number, line: number, cause: PgnFault, } | { "type": "position", cause: FenError, } | { "type": "severalPositions" } | { "type": "notText", kind: NotText, } | { "type": "cantRead", cause: SystemError, } | { "type": "cantSave", cause: SaveFault, };

export type ImportView = { done: boolean, percent: number, added: number,
/**
 * Games that were there already.
 */
known: number,
/**
 * Games that are here with other notes, until the player says what to do with them.
 */
changed: number, updated: number, bad: number,
/**
 * Those of the first bad games.
 */
faults: Array<ImportFault>,
/**
 * The first good game.
 */
game: string | null,
/**
 * If it was a position.
 */
fen: string | null, };

export type IncomingView = { id: string, name: string, friend: boolean, rematch: boolean, board: BoardView,
/**
 * Ours.
 */
side: Side, extras: ExtrasView, };

/**
 * How much of each edge of the page is covered, in CSS pixels.
 */
export type Insets = { top: number, right: number, bottom: number, left: number,
/**
 * From the bottom edge too.
 */
keyboard: number, };

export type JourneyRequest = { "type": "map", today: number, } | { "type": "play", stage: string, headStart: boolean, };

export type JourneyView = { stages: Array<StageSummary>,
/**
 * The index of the stage to play next. At the end of the journey there is none with it.
 */
reached: number, daily: StageSummary, streak: number, };

export type LayoutView = {
/**
 * For `Setup::layout`.
 */
id: string,
/**
 * Only the player's own layouts have one.
 */
name: string | null, board: BoardView, };

export type LevelView = { rating: number, won: number, drawn: number, lost: number,
/**
 * The wins that did not count for the rating.
 */
helped: number, };

export type LibraryRequest = { "type": "list", from: string | null, searching: boolean, } | { "type": "continue", game: string, } | { "type": "delete", game: string, } | { "type": "restore", game: string, } | { "type": "export", what: Export, } | { "type": "import", text: string, } | { "type": "reviseImport", revision: Revision, } | { "type": "dismissImport" };

export type LineView = {
/**
 * As UAI gives it, for the side to move.
 */
score: number,
/**
 * Another engine's scores can't be turned into chances.
 */
outlook: Outlook | null, first: MoveView, moves: Array<string>, };

export type Mark = "inaccuracy" | "mistake" | "blunder";

/**
 * The one idea of a stage.
 */
export type Mission = "grow" | "capture" | "jump" | "barriers" | "hexagons" | "comeback" | "wipeOut" | "fortress" | "race" | "clock" | "duel";

export type MoveError = { "type": "unreadable", "detail": string } | { "type": "illegal", "detail": string } | { "type": "noJumper", "detail": Square } | { "type": "ambiguous", "detail": { to: Square, from: [Square, Square], } } | { "type": "gameOver" };

export type MoveView = { side: Colour, jump: boolean,
/**
 * For a clone, one of its parents.
 */
from: string, to: string, captures: Array<string>,
/**
 * What each of those was before.
 */
captured: Array<Cell>, };

/**
 * The latest plies, in a form that costs each update little.
 */
export type MovesView = {
/**
 * The plies before them.
 */
skipped: number,
/**
 * The first one's move number and side.
 */
number: number, side: Colour,
/**
 * In a party, who made each.
 */
movers: Array<Colour>,
/**
 * Between spaces.
 */
text: string, };

/**
 * One that does not apply any more is dropped.
 */
export type NearbyRequest = { "type": "look", looking: boolean, } | { "type": "rename", name: string, } | { "type": "suggestName", name: string, } | { "type": "setHidden", hidden: boolean, } | { "type": "setBoard", setup: Setup, } | { "type": "invite", player: string, seed: number, } | { "type": "join", text: string, seed: number, } | { "type": "cancel" } | { "type": "answer", invitation: string, accept: boolean, } | { "type": "continue", game: string, } | { "type": "claimWin", game: string, } | { "type": "dismissEnded", game: string, };

export type NearbyView = { name: string,
/**
 * Until the player chooses a name: the numbers that pick the words of the generated one.
 */
nameDraws: [number, number] | null,
/**
 * What the others see beside our name, if someone else has it too.
 */
tag: string | null, hidden: boolean, looking: boolean, access: Access,
/**
 * Empty unless the list is open.
 */
players: Array<PlayerView>, friendHere: boolean, outgoing: OutgoingView | null, incoming: IncomingView | null,
/**
 * The friend sits at it.
 */
waiting: OtherGameView | null,
/**
 * Its end has not been shown.
 */
ended: OtherGameView | null, ticking: TickingView | null,
/**
 * Empty unless the list is open. The code stands for the first address, if that is IPv4.
 */
addresses: Array<string>, joinCode: string | null, port: number | null, trouble: Trouble | null, };

export type NodeView = { id: number, parent: number | null,
/**
 * How many variations it lies in, and whether it is the first move of the innermost.
 */
depth: number, opens: boolean, number: number, side: Colour,
/**
 * Empty at the start.
 */
text: string,
/**
 * A glyph from 1 to 6.
 */
mark: number | null,
/**
 * Its other glyphs, such as `±`.
 */
symbols: string, comment: string,
/**
 * The variations here whose moves can't be played.
 */
unplayable: Array<string>, arrows: Array<[string, string]>, rings: Array<string>,
/**
 * The mover's milliseconds.
 */
clock: number | null, };

/**
 * What a file is instead. A `format` is named by its usual extension.
 */
export type NotText = { "type": "picture", format: string, } | { "type": "document", format: string, } | { "type": "unknown" };

export type NotesView = { revision: number, summary: GameSummary,
/**
 * Those of an imported game.
 */
tags: Array<Tag>,
/**
 * The start, and then the moves in the order in which PGN has them.
 */
nodes: Array<NodeView>, review: ReviewView | null, };

/**
 * The most pressing trouble with the data folder.
 */
export type Notice = { "type": "cantSave", cause: SaveFault, } | { "type": "cantRead", file: string, cause: SystemError, } | { "type": "damaged", folder: string, } | { "type": "newerVersion" } | { "type": "openElsewhere" };

export type Offer = "draw" | "takeback";

/**
 * What has just become of an offer that was not declined.
 */
export type OfferNews = "drawPassedOver" | "takebackPassedOver" | "withdrawn" | "takenBack";

export type Opponent = "computer" | "friend" | "engine" | "watch" | "party";

export type OptionsView = { setup: Setup, preferences: Preferences,
/**
 * The name of the player's own.
 */
engine: string | null, };

/**
 * Each `type` is the name of a command in the Kotlin and the Swift.
 */
export type Order = { "type": "askForNetwork" } | { "type": "openSettings" } | { "type": "vibrate", haptic: Haptic, };

/**
 * A nearby game that is not on the screen.
 */
export type OtherGameView = { game: string, name: string, };

export type OutgoingView = { name: string | null, board: BoardView,
/**
 * Ours.
 */
side: Side, extras: ExtrasView,
/**
 * Whether it has reached the player.
 */
sent: boolean, setback: Setback | null, };

/**
 * A score in a person's terms, for the side to move.
 */
export type Outlook = { "type": "chance", percent: number, } | { "type": "wins", moves: number, } | { "type": "loses", moves: number, };

/**
 * A party has these choices and the `names`, and none of the others.
 */
export type PartySetup = {
/**
 * 3 or 4.
 */
players: number,
/**
 * By colour: the computer's level, or none for a person.
 */
levels: [number | null, number | null, number | null, number | null],
/**
 * Of the hexagon for three.
 */
side: number,
/**
 * Of the square for four.
 */
width: number,
/**
 * Of the barriers, from 0 for none to 2.
 */
pattern: number,
/**
 * A position to start from, in place of all but the levels.
 */
fen?: string, };

/**
 * Green and yellow are there only if they play.
 */
export type PerColour<T> = { red: T, blue: T, green?: T, yellow?: T, };

export type PerSide<T> = { red: T, blue: T, };

/**
 * How a game ended for the person.
 */
export type PersonalResult = "won" | "drawn" | "lost";

export type PgnFault = { "type": "move", "detail": { number: number, cause: MoveError, } } | { "type": "fen", "detail": FenError } | { "type": "tag" } | { "type": "twoResults", "detail": { tag: string, moves: string, } } | { "type": "openComment" } | { "type": "openVariation" } | { "type": "stray", "detail": string } | { "type": "text", "detail": string } | { "type": "tooDeep" } | { "type": "tooLong" } | { "type": "unreadable" };

export type PlayerStatus = "free" | "busy" | "older" | "newer" | "absent";

export type PlayerView = { id: string, name: string,
/**
 * Tells players of the same name apart.
 */
tag: string | null, friend: boolean, status: PlayerStatus,
/**
 * The game to continue.
 */
unfinished: string | null, address: string | null, };

export type Players = { "type": "seated", seats: PerColour<Seat>, } | { "type": "imported", names: PerColour<string | null>, } | { "type": "study" };

export type PlyView = { pass: boolean,
/**
 * The board after it.
 */
board: BoardView, };

export type Preferences = { sound: boolean, haptics: boolean, animation: boolean, theme: Theme, coordinates: boolean, confirmMoves: boolean,
/**
 * Whether the characters speak.
 */
lines: boolean, displaySize: DisplaySize,
/**
 * Whether the player has been told that help makes a game unrated.
 */
knowsOfRating: boolean,
/**
 * A language tag. Without one the system's language is used.
 */
language?: string, };

/**
 * The first profile's is 0.
 */
export type ProfileId = number;

export type ProfileRequest = { "type": "add", name: string, } | { "type": "rename", id: ProfileId, name: string, } | { "type": "switch", id: ProfileId, } | { "type": "remove", id: ProfileId, };

export type ProfileView = { id: ProfileId,
/**
 * Only the first can lack one.
 */
name: string | null, isCurrent: boolean, };

export type ProgressView = { rating: number | null, provisional: boolean,
/**
 * The latest rated games, the oldest first.
 */
climb: Array<ClimbView>, autoLevel: number,
/**
 * From level 1 up.
 */
levels: Array<LevelView>, };

export type PuzzleSummary = { grade: Grade, theme: Idea, solved: boolean, };

export type PuzzlesView = { daily: number,
/**
 * By index.
 */
puzzles: Array<PuzzleSummary>,
/**
 * Whether each of the player's own mistakes is solved.
 */
mistakes: Array<boolean>, };

export type RatingChange = {
/**
 * None in the first rated game.
 */
before: number | null, after: number, provisional: boolean, };

export type Reason = "wipeOut" | "boardFull" | "noMoves" | "noClones" | "resigned" | "outOfTime" | "drawAgreed" | "abandoned";

/**
 * Why a request was not carried out. The words are for the terminal.
 */
export type Refusal = "illegalMove" | "badSize" | "badParty" | "twoPlayersOnly" | "badLevel" | "badDensity" | "badHeadStart" | "badClock" | "unknownStudy" | "closedStage" | "unknownProfile" | "nearbyGame" | "tooDeep" | "longComment" | "noEngine" | "unknownLayout" | "badPosition" | "gameOver" | "unknownGame" | "openElsewhere" | "unsettled" | "cantSave" | "cantRead" | "noNearby" | "emptyName" | "longName" | "stopped";

/**
 * What a nearby game has that a local one has not.
 */
export type RemoteView = { name: string, whereabouts: Whereabouts,
/**
 * Gone long enough to offer a game against the computer.
 */
longGone: boolean, safetyCode: string | null, address: string | null, theirOffer: Offer | null, ourOffer: Offer | null,
/**
 * Our offer that was just declined.
 */
declined: Offer | null, offerNews: OfferNews | null,
/**
 * It came on the screen in place of the new game that was asked for.
 */
resumed: boolean,
/**
 * The friend's time is gone, and their device has not said so.
 */
canClaim: boolean, canOfferDraw: boolean, canAskTakeback: boolean,
/**
 * Over the rematches, this game included.
 */
score: Score, stop: Fault | null,
/**
 * Over, and the opponent knows.
 */
settled: boolean,
/**
 * One of the two plays in a browser.
 */
withGuest: boolean, };

export type Reply = { "type": "done" } | { "type": "state", state: State, } | { "type": "about", version: string, } | { "type": "layouts", layouts: Array<LayoutView>, } | { "type": "preview", board: BoardView, } | { "type": "position", board: BoardView, fen: string, over: Reason | null, } | { "type": "games", games: Array<GameSummary>, next: string | null, } | { "type": "notes", view: NotesView, } | { "type": "exported", text: string, leftOut: Array<string>, next: Export | null, } | { "type": "study", study: string, } | { "type": "puzzles", view: PuzzlesView, } | { "type": "journey", view: JourneyView, } | { "type": "progress", view: ProgressView, };

export type Request = { "type": "state" } | { "type": "about" } | { "type": "layouts" } | { "type": "preview", setup: Setup, seed: number, invitation: boolean, } | { "type": "newGame", setup: Setup, seed: number, } | { "type": "act", game: string, action: Action, } | { "type": "setPreferences", preferences: Preferences, } | { "type": "forgetEngine" } | { "type": "dismissNotice" } | { "type": "quit" } | { "type": "stay" } | { "type": "examine", drawing: Drawing, } | { "type": "saveLayout", fen: string, name: string, } | { "type": "deleteLayout", fen: string, } | { "type": "library", request: LibraryRequest, } | { "type": "coach", request: CoachRequest, } | { "type": "journey", request: JourneyRequest, } | { "type": "profile", request: ProfileRequest, } | { "type": "nearby", request: NearbyRequest, } | { "type": "door", request: DoorRequest, } | { "type": "setInFront", front: boolean, } | { "type": "setCovered", covered: boolean, } | { "type": "phone", order: Order, } | { "type": "setAccess", access: Access, } | { "type": "setInsets", insets: Insets, };

export type ResultView = {
/**
 * Of two players.
 */
winner: Side | null,
/**
 * In a party. They count from 1, and a tie is shared.
 */
places?: PerColour<number>, reason: Reason, };

export type ReviewView = {
/**
 * Red's, in percent, at the start and after each ply.
 */
chances: Array<number>, sides: PerSide<SideReview>, slide: SlideView | null, slips: Array<SlipView>, };

/**
 * What can follow an import that is done.
 */
export type Revision = "update" | "keepBoth" | "undo";

export type SaveFault = "full" | "readOnly" | "other";

export type Score = { won: number, lost: number, drawn: number, };

export type Seat = { "type": "human" } | { "type": "computer", level: number, } | { "type": "remote", name: string, };

/**
 * Why our invitation failed.
 */
export type Setback = { "type": "declined" } | { "type": "busy" } | { "type": "notLooking" } | { "type": "tooSoon" } | { "type": "older" } | { "type": "newer" } | { "type": "noHexagons" } | { "type": "noAnswer" } | { "type": "unreachable" } | { "type": "notFound" } | { "type": "yourself" } | { "type": "ambiguous", matches: Array<PlayerView>, };

/**
 * The New game sheet. Choices that don't apply, such as the level between friends, are kept.
 */
export type Setup = { opponent: Opponent,
/**
 * None is the plain computer.
 */
character: Character | null,
/**
 * Of the people who play each other, red's first. One may be blank or missing.
 */
names: Array<string>,
/**
 * Whether the second of them sits at the far end of the device.
 */
faceToFace: boolean,
/**
 * The opponent's level.
 */
level: number,
/**
 * Whether Auto chooses the opponent's level instead.
 */
autoLevel: boolean,
/**
 * Red's level when two computers play.
 */
redLevel: number,
/**
 * Blue's. Until it is chosen, it is `level`.
 */
blueLevel?: number,
/**
 * The human's colour against the computer, and in an invitation.
 */
colour: ColourChoice,
/**
 * With squares the next five choices apply, and otherwise those in `hexagons`.
 */
tiling: Tiling, width: number, height: number, barriers: Barriers,
/**
 * In percent of the board, for random barriers.
 */
density: number,
/**
 * A built-in layout's id, or a FEN. It brings its own size.
 */
layout: string, hexagons: HexagonSetup,
/**
 * Extra pieces for the one person here, or else for red. Below 0 they are the other side's.
 */
headStart: number, clock: TimeControl | null, party: PartySetup, };

export type Side = "red" | "blue";

export type SideReview = { accuracy: number | null,
/**
 * By the plies before each, the worst first.
 */
costliest: Array<number>, practise: Idea | null, };

export type SizeError = { width: number, height: number, tiling: Tiling, };

/**
 * The move numbers between which the game went for good.
 */
export type SlideView = { loser: Side, first: number, last: number, };

export type SlipView = {
/**
 * The plies before it.
 */
plies: number, mark: Mark | null, chances: Chances, played: MoveView, better: MoveView, reply: MoveView | null,
/**
 * After the move that was played.
 */
board: BoardView, cause: Cause, };

/**
 * A square, from `a1` at the bottom left to `j10`. It is the same square on every board.
 */
export type Square = string;

export type Stage = "open" | "judging" | "passed" | "failed";

export type StageSummary = { id: string,
/**
 * From 1. A day's challenge has none.
 */
number: number | null, mission: Mission, board: BoardView,
/**
 * The person's.
 */
side: Side, character: Character, level: number, clock: TimeControl | null, goals: [Goal, Goal, Goal],
/**
 * The most that one game has earned.
 */
stars: number, isOpen: boolean, offersHeadStart: boolean, };

/**
 * The stage that the game on the screen is played for.
 */
export type StageView = { id: string, number: number | null, mission: Mission, goals: [GoalView, GoalView, GoalView],
/**
 * The person's, so far.
 */
moves: number, offersHeadStart: boolean,
/**
 * The id of the stage after it, once this game has passed it.
 */
next: string | null, };

export type Standing = { "type": "won", winner: Side, } | { "type": "drawn" } | { "type": "placed", places: PerColour<number>, } | { "type": "unfinished" } | { "type": "noResult" };

export type Star = "open" | "missed" | "earned";

/**
 * All that a front end shows.
 */
export type State = {
/**
 * Rises by one with each update.
 */
number: number, game: GameView, study: StudyView | null,
/**
 * On the first launch, until it is taken or declined, or another game begins.
 */
offersTutorial: boolean,
/**
 * None until Nearby is first opened.
 */
nearby: NearbyView | null,
/**
 * While an address is shown for a friend without the app.
 */
door: DoorView | null, options: OptionsView,
/**
 * Someone who plays alone has just one.
 */
profiles: Array<ProfileView>, notice: Notice | null,
/**
 * Whether quitting waits for the player's word, because something is not saved.
 */
asksToQuit: boolean,
/**
 * From its start until it is dismissed.
 */
import: ImportView | null, desktop: boolean,
/**
 * None where the page finds them out by itself.
 */
insets: Insets | null, };

/**
 * `Act` plays a move, and its Undo and Redo step back and forth.
 */
export type StudyRequest = { "type": "notes" } | { "type": "go", node: number, } | { "type": "follow", moves: Array<string>, } | { "type": "annotate", node: number, comment: string, mark: number | null, } | { "type": "cut" } | { "type": "think", thinking: Thinking | null, } | { "type": "review" } | { "type": "stopReview" } | { "type": "playOn" };

/**
 * A board beside the game.
 */
export type StudyView = { game: GameView,
/**
 * Those that led to this state from the one before.
 */
plies: Array<PlyView>, task: TaskView,
/**
 * The person's, except in an analysis.
 */
side: Side, stage: Stage, };

export type Subject = { "type": "lesson", index: number, } | { "type": "puzzle", index: number, themed: boolean, } | { "type": "mistake", index: number, } | { "type": "position", fen: string, } | { "type": "game", game: string, plies: number | null, } | { "type": "retry", game: string, plies: number, };

/**
 * The page gets only its code. The terminal prints the system's own words.
 */
export type SystemError = { code: SystemFault, };

export type SystemFault = "denied" | "missing" | "isAFolder" | "notAFolder" | "full" | "readOnly" | "inUse" | "noNetwork" | "other";

export type Tag = { name: string, value: string, };

/**
 * A square that the human to move can reach.
 */
export type Target = { to: string,
/**
 * The parents, the nearest first.
 */
cloneFrom: Array<string>, jumpFrom: Array<string>, captures: Array<string>, };

export type TaskView = { "type": "lesson", topic: Topic, number: number, count: number, } | { "type": "puzzle", grade: Grade, theme: Idea,
/**
 * Whether the game must be won within the moves.
 */
toWin: boolean, moves: number, movesLeft: number, next: number, } | { "type": "analysis" } & AnalysisView | { "type": "retry", chances: Chances | null, next: number | null, };

export type Theme = "system" | "light" | "dark";

export type Thinking = { lines: number,
/**
 * For ten minutes, in place of a few seconds.
 */
deep: boolean,
/**
 * With the player's own engine.
 */
own: boolean, };

/**
 * A nearby game that is not on the screen, and in which time counts.
 */
export type TickingView = { game: string, name: string, clock: ClockView, turn: Side, ourTurn: boolean, canClaim: boolean, };

/**
 * What a board is made of, which decides what touches what. Either kind of cell is a `Square`.
 */
export type Tiling = "squares" | "hexagons";

export type TimeControl = { seconds: number,
/**
 * In seconds.
 */
increment: number, };

export type Topic = "clone" | "jump" | "capture" | "hole" | "barriers" | "end" | Idea;

export type Trouble = { "type": "cantListen", cause: SystemError, } | { "type": "cantDiscover", cause: SystemError, };

export type Update = { state: State,
/**
 * The plies played since the last update. None after an undo or a new game.
 */
plies: Array<PlyView>, };

export type Whereabouts = "here" | "elsewhere" | "away" | "unreachable" | "withoutTheGame";
