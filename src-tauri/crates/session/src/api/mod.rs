//! What passes between the session and a front end. The UI's TypeScript types are generated from
//! these. They carry codes and numbers, never sentences: the wording belongs to the front end.

mod action;
mod board;
mod coach;
mod door;
mod extras;
mod game;
mod guest;
mod library;
mod nearby;
mod notice;
mod phone;
mod refusal;
mod request;
mod state;

pub use action::Action;
pub use ataxx_coach::{Cause, Grade, Mark, Outlook, Topic};
pub use ataxx_protocol::{Fault, Offer, Score, Whereabouts};
pub use ataxx_rules::{Side, Tiling};
pub(crate) use board::last_move;
pub use board::{BoardView, Cell, LayoutView, MoveView, PerSide, PlyView, Target};
pub use coach::{
    Chances, CoachRequest, LevelView, LineView, ProgressView, PuzzleSummary, PuzzlesView,
    ReviewProgress, ReviewView, SlipView, Stage, StudyView, Subject, TaskView,
};
pub use door::{DoorRequest, DoorView};
pub use extras::{ClockView, ExtrasView, HeadStartView};
pub use game::{GameView, HintView, Reason, ResultView, Seat};
pub use guest::{Dismissal, GuestNews, GuestRequest};
pub use library::{
    Drawing, Export, ExportView, GameSummary, ImportFault, ImportView, LibraryRequest, NoteView,
    Players, ReplayPly, ReplayView, Standing, Tag,
};
pub use nearby::{
    IncomingView, NearbyRequest, NearbyView, OfferNews, OtherGameView, OutgoingView, PlayerStatus,
    PlayerView, RemoteView, Setback, TickingView, Trouble,
};
pub use notice::{Notice, SaveFault, SystemError, SystemFault};
pub use phone::{Access, Haptic, Insets, Needs, Order};
pub use refusal::Refusal;
pub use request::{Reply, Request};
pub use state::{OptionsView, State, Update};

pub use crate::records::{
    Barriers, Colour, DisplaySize, HexagonSetup, Opponent, Preferences, Setup, Theme, TimeControl,
};
