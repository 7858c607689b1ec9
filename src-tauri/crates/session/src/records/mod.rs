//! What is stored: one current type for each kind of file, with its migrations. These types are the
//! formats in docs/stored-data.md, so they change only as that allows.

mod boards;
mod game;
mod game_id;
mod guest;
mod household;
mod imported;
mod occasion;
mod options;
mod players;
mod progress;
mod small;
mod stored_game;
mod study;
mod table;

pub(crate) use game::GameRecord;
pub(crate) use game_id::{GameId, Slot};
pub use guest::Code;
pub(crate) use guest::SeatRecord;
pub(crate) use household::{Edit, Household};
pub(crate) use occasion::{Occasion, People, Person};
pub use options::{
    Barriers, ColourChoice, DisplaySize, HexagonSetup, Opponent, OwnEngine, PartySetup,
    Preferences, Setup, Theme, TimeControl,
};
pub(crate) use options::{FIRST_LEVEL, NearbyOptions, Options};
pub use progress::ProfileId;
pub(crate) use progress::{Mistake, Progress, Step};
pub(crate) use small::{FriendRecord, KeyRecord, LayoutRecord, Marker, Screen};
pub(crate) use stored_game::{Origin, StoredGame};
pub(crate) use study::{Findings, StudyRecord, bare_pgn};

/// For the fields that a file leaves out.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
