use serde::Serialize;
use ts_rs::TS;

use super::board::PlyView;
use super::coach::StudyView;
use super::door::DoorView;
use super::game::GameView;
use super::journey::ProfileView;
use super::library::ImportView;
use super::nearby::NearbyView;
use super::notice::Notice;
use super::phone::Insets;
use crate::records::{Preferences, Setup};

/// All that a front end shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct State {
    /// Rises by one with each update.
    pub number: u32,
    pub game: GameView,
    pub study: Option<StudyView>,
    /// On the first launch, until it is taken or declined, or another game begins.
    pub offers_tutorial: bool,
    /// None until Nearby is first opened.
    pub nearby: Option<NearbyView>,
    /// While an address is shown for a friend without the app.
    pub door: Option<DoorView>,
    pub options: OptionsView,
    /// Someone who plays alone has just one.
    pub profiles: Vec<ProfileView>,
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

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct OptionsView {
    pub setup: Setup,
    pub preferences: Preferences,
    /// The name of the player's own.
    pub engine: Option<String>,
}
