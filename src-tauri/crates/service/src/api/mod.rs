//! What passes between the service and a front end. The UI's TypeScript types are generated from
//! these. They carry codes and numbers, never sentences: the wording belongs to the front end.

mod coach;
mod extras;
mod library;
mod nearby;
mod options;
mod phone;
mod terms;
mod view;

pub use coach::{
    Cause, CoachRequest, Grade, HintView, LevelView, LineView, Mark, Outlook, ProgressView,
    PuzzleSummary, PuzzlesView, ReviewProgress, ReviewView, SlipView, Stage, StudyView, Subject,
    TaskView, Topic,
};
pub(crate) use extras::milliseconds;
pub use extras::{ClockView, ExtrasView, TimeControl};
pub use library::{
    Drawing, Export, ExportView, GameSummary, ImportFault, ImportView, LibraryRequest, NoteView,
    Players, ReplayPly, ReplayView, Standing,
};
pub use nearby::{
    IncomingView, NearbyRequest, NearbyView, Offer, OfferNews, OtherGameView, OutgoingView,
    PlayerStatus, PlayerView, RemoteView, Score, Setback, Stop, TickingView, Trouble, Whereabouts,
};
pub(crate) use options::playable;
pub use options::{
    Barriers, Colour, DisplaySize, NearbyOptions, Opponent, Options, Preferences, Setup, Theme,
};
pub use phone::{Access, Haptic, Insets, Needs, Order};
use serde::{Deserialize, Serialize};
pub use terms::{Cell, PerSide, Reason, ResultView, Seat, Side};
use ts_rs::TS;
pub use view::{BoardView, GameView, LayoutView, MoveView, PlyView, Target};
pub(crate) use view::{chosen_move, last_move, next_level};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Request {
    State,
    About,
    Layouts,
    /// The board that `NewGame` or an invitation would start on, given the same seed.
    Preview {
        setup: Setup,
        seed: u32,
        #[serde(default)]
        invitation: bool,
    },
    NewGame {
        setup: Setup,
        seed: u32,
    },
    Act {
        game: String,
        action: Action,
    },
    SetPreferences {
        preferences: Preferences,
    },
    DismissNotice,
    /// Due before a front end closes. If that would lose something, the first is refused and the
    /// state asks the player.
    Quit,
    /// The answer no.
    Stay,
    /// What the editor's drawing comes to.
    Examine {
        drawing: Drawing,
    },
    /// It replaces the layout of that name. Saving a board again renames it.
    SaveLayout {
        fen: String,
        name: String,
    },
    DeleteLayout {
        fen: String,
    },
    Library {
        request: LibraryRequest,
    },
    Coach {
        request: CoachRequest,
    },
    /// The game on the screen.
    Pgn,
    Nearby {
        request: NearbyRequest,
    },
    /// In the background the app leaves the network, and the computer stops thinking.
    SetInFront {
        front: bool,
    },
    /// While something lies over the game, its clocks wait, unless it is a nearby one.
    SetCovered {
        covered: bool,
    },
    /// Passed on to the phone, if this is one.
    Phone {
        order: Order,
    },
    /// From the phone.
    SetAccess {
        access: Access,
    },
    /// From the phone.
    SetInsets {
        insets: Insets,
    },
}

/// One that does not apply any more is dropped.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Action {
    /// `request` names the state that the move was made on. A clone's `from` is any of its parents.
    Move {
        request: u32,
        from: String,
        to: String,
    },
    /// In a nearby game, asks for a takeback. In a lesson or a puzzle, takes back a wrong move.
    Undo,
    Redo,
    /// In a nearby game whose opponent is out of reach, it abandons.
    Resign,
    Finish,
    SetPaused {
        paused: bool,
    },
    /// The same board and seats.
    PlayAgain,
    /// The same board with colours swapped.
    Rematch,
    /// The same board against the next level.
    NextLevel,
    EasierLevel,
    /// The first shows the piece, and the second the move. Never in a nearby game.
    Hint,
    OfferDraw,
    Answer {
        offer: Offer,
        accept: bool,
    },
    /// Ends a nearby game without a result, unless the opponent is there.
    Abandon,
    /// Leaves a nearby game as it is, for the game on this device.
    Leave,
    /// The same, for a game against the computer.
    Meanwhile,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Reply {
    Done,
    State {
        state: Box<State>,
    },
    /// Each licence comes after the names of those that use it.
    About {
        version: String,
        licences: Vec<(String, String)>,
    },
    Layouts {
        layouts: Vec<LayoutView>,
    },
    Preview {
        board: BoardView,
    },
    Pgn {
        text: String,
    },
    /// `over` says why it can't be played.
    Position {
        board: BoardView,
        fen: String,
        over: Option<Reason>,
    },
    /// `next` asks for the page after this one.
    Games {
        games: Vec<GameSummary>,
        next: Option<String>,
    },
    Replay {
        replay: Box<ReplayView>,
    },
    /// `left_out` names the files of the games that can't be read.
    #[serde(rename_all = "camelCase")]
    Exported {
        text: String,
        left_out: Vec<String>,
        next: Option<Export>,
    },
    /// Its id.
    Study {
        study: String,
    },
    Review {
        review: Option<ReviewView>,
    },
    Puzzles {
        view: PuzzlesView,
    },
    Progress {
        view: ProgressView,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(rename_all = "camelCase")]
pub enum Refusal {
    #[error("that move is not legal")]
    IllegalMove,
    #[error("a board's width and height must be from 5 to 10")]
    BadSize,
    #[error("a level must be from 1 to 12")]
    BadLevel,
    #[error("barriers can cover at most 33% of the board")]
    BadDensity,
    #[error("a head start is at most 4 pieces")]
    BadHeadStart,
    #[error("a clock has from 1 second to 3 hours, and an increment of at most 3 minutes")]
    BadClock,
    #[error("there is no such lesson, puzzle or move")]
    UnknownStudy,
    #[error("the coach does not help while a nearby game is going on")]
    NearbyGame,
    #[error("there is no such layout")]
    UnknownLayout,
    #[error("that is not a position")]
    BadPosition,
    #[error("the game is already over on that board")]
    GameOver,
    #[error("that game is gone, or can't be read")]
    UnknownGame,
    #[error("that game is open in another program")]
    OpenElsewhere,
    #[error("that nearby game has not ended on both devices")]
    Unsettled,
    #[error("the data folder can't be written to")]
    CantSave,
    #[error("a file in the data folder can't be read")]
    CantRead,
    #[error("a name can't be empty")]
    EmptyName,
    #[error("a name can have at most 40 characters")]
    LongName,
    #[error("the service has stopped")]
    Stopped,
}

/// All that a front end shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct State {
    /// Rises by one with each update.
    pub number: u32,
    pub game: GameView,
    pub study: Option<StudyView>,
    pub review: Option<ReviewProgress>,
    /// On the first launch, until it is taken or declined, or another game begins.
    pub offers_tutorial: bool,
    /// None until Nearby is first opened.
    pub nearby: Option<NearbyView>,
    pub options: Options,
    pub notice: Option<Notice>,
    /// Whether quitting waits for the player's word, because something is not saved.
    pub asks_to_quit: bool,
    /// From its start until it is dismissed.
    pub import: Option<ImportView>,
    pub desktop: bool,
    /// None where the page finds them out by itself.
    pub insets: Option<Insets>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Update {
    pub state: State,
    /// The plies played since the last update. None after an undo or a new game.
    pub plies: Vec<PlyView>,
}

/// The most pressing trouble with the data folder.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Notice {
    /// Lasts until a save succeeds. The others are told once.
    CantSave {
        cause: SaveFault,
    },
    /// `cause` is in the system's words.
    CantRead {
        file: String,
        cause: String,
    },
    Damaged {
        folder: String,
    },
    NewerVersion,
    OpenElsewhere,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum SaveFault {
    Full,
    ReadOnly,
    Other,
}
