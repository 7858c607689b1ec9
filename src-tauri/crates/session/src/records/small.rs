//! The kinds of file that hold only a field or two.

use std::ops::Not;

use ataxx_protocol::{Friend, MatchId, Name, Secret};
use ataxx_storage::{Format, Migration, Writing};
use serde::{Deserialize, Serialize};

use super::boards;
use super::game_id::GameId;

/// What was on the screen, so that starting up never lists the games.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Screen {
    /// The local game.
    pub(crate) game: GameId,
    /// The nearby game in its place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) nearby: Option<GameId>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) offers_tutorial: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct LayoutRecord {
    pub(crate) name: Name,
    pub(crate) fen: String,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct KeyRecord {
    pub(crate) secret: Secret,
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct FriendRecord(pub(crate) Friend);

/// Marks a game that the opponent may still ask after, or whose end our player has not seen. So
/// Nearby never lists all the games.
#[derive(Serialize, Deserialize)]
pub(crate) struct Marker {
    pub(crate) game: MatchId,
}

impl Format for Screen {}

impl Format for LayoutRecord {
    const MIGRATIONS: &[Migration] = boards::MIGRATIONS;

    fn version(&self) -> usize {
        boards::version_for(&self.fen)
    }
}

impl Format for KeyRecord {
    const WRITING: Writing = Writing::Private;
}

impl Format for FriendRecord {
    const WRITING: Writing = Writing::Private;
}

impl Format for Marker {}
