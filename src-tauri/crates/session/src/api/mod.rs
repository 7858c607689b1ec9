//! What passes between the session and a front end. The UI's TypeScript types are generated from
//! these. They carry codes and numbers, never sentences: the wording belongs to the front end.

mod action;
mod board;
mod coach;
mod door;
mod extras;
mod game;
mod guest;
mod journey;
mod library;
mod nearby;
mod notice;
mod phone;
mod refusal;
mod request;
mod state;
mod study;

pub use action::Action;
pub use ataxx_coach::{Cause, Goal, Grade, Mark, Mission, Outlook, Puzzle, Theme as Idea, Topic};
pub use ataxx_engine::Character;
pub use ataxx_protocol::{Fault, Offer, Score, Whereabouts};
pub use ataxx_rules::{Colour, Side, Tiling};
pub use board::{BoardView, Cell, LayoutView, MoveView, PerColour, PerSide, PlyView, Target};
pub use coach::{
    ClimbView, CoachRequest, LevelView, ProgressView, PuzzleSummary, PuzzlesView, Stage, StudyView,
    Subject, TaskView,
};
pub use door::{DoorRequest, DoorView};
pub use extras::{ClockView, ExtrasView, HeadStartView};
pub use game::{Cast, GameView, HintView, MovesView, RatingChange, Reason, ResultView, Seat};
pub use guest::{Dismissal, GuestNews, GuestRequest};
pub use journey::{
    GoalView, JourneyRequest, JourneyView, ProfileRequest, ProfileView, StageSummary, StageView,
    Star,
};
pub use library::{
    Drawing, Export, ExportView, GameSummary, ImportFault, ImportView, LibraryRequest, Players,
    Revision, Standing, Tag,
};
pub use nearby::{
    IncomingView, NearbyRequest, NearbyView, OfferNews, OtherGameView, OutgoingView, PlayerStatus,
    PlayerView, RemoteView, Setback, TickingView, Trouble,
};
pub use notice::{EngineFault, Notice, SaveFault, SystemError, SystemFault};
pub use phone::{Access, Haptic, Insets, Needs, Order};
pub use refusal::Refusal;
pub use request::{Reply, Request};
pub use state::{OptionsView, State, Update};
pub use study::{
    AnalysisView, Chances, LineView, NodeView, NotesView, ReviewView, SideReview, SlideView,
    SlipView, StudyRequest, Thinking,
};

pub use crate::records::{
    Barriers, ColourChoice, DisplaySize, HexagonSetup, Opponent, PartySetup, Preferences,
    ProfileId, Setup, Theme, TimeControl,
};
