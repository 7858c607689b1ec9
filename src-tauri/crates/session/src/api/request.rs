//! What a front end may ask, and the replies.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::action::Action;
use super::board::{BoardView, LayoutView};
use super::coach::{CoachRequest, ProgressView, PuzzlesView};
use super::door::DoorRequest;
use super::game::Reason;
use super::journey::{JourneyRequest, JourneyView, ProfileRequest};
use super::library::{Drawing, Export, GameSummary, LibraryRequest};
use super::nearby::NearbyRequest;
use super::phone::{Access, Insets, Order};
use super::state::State;
use super::study::NotesView;
use crate::records::{Preferences, Setup};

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
    ForgetEngine,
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
    Journey {
        request: JourneyRequest,
    },
    Profile {
        request: ProfileRequest,
    },
    Nearby {
        request: NearbyRequest,
    },
    Door {
        request: DoorRequest,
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

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Reply {
    Done,
    State {
        state: Box<State>,
    },
    About {
        version: String,
    },
    Layouts {
        layouts: Vec<LayoutView>,
    },
    Preview {
        board: BoardView,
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
    Notes {
        view: Box<NotesView>,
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
    Puzzles {
        view: PuzzlesView,
    },
    Journey {
        view: Box<JourneyView>,
    },
    Progress {
        view: ProgressView,
    },
}
