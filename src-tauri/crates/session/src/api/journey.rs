//! The journey, the daily challenge and the profiles, as a front end sees them.

use ataxx_coach::{Goal, Mission};
use ataxx_engine::Character;
use ataxx_rules::Side;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::board::BoardView;
use crate::records::{ProfileId, TimeControl};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum JourneyRequest {
    /// `today` is the device's, in days since 1970.
    Map { today: u32 },
    /// Puts a stage on the screen. The head start is given only where it is on offer.
    Play { stage: String, head_start: bool },
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct JourneyView {
    pub stages: Vec<StageSummary>,
    /// The index of the stage to play next. At the end of the journey there is none with it.
    pub reached: usize,
    pub daily: StageSummary,
    pub streak: u32,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct StageSummary {
    pub id: String,
    /// From 1. A day's challenge has none.
    pub number: Option<usize>,
    pub mission: Mission,
    pub board: BoardView,
    /// The person's.
    pub side: Side,
    pub character: Character,
    pub level: u8,
    pub clock: Option<TimeControl>,
    pub goals: [Goal; 3],
    /// The most that one game has earned.
    pub stars: u8,
    pub is_open: bool,
    pub offers_head_start: bool,
}

/// The stage that the game on the screen is played for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct StageView {
    pub id: String,
    pub number: Option<usize>,
    pub mission: Mission,
    pub goals: [GoalView; 3],
    /// The person's, so far.
    pub moves: u32,
    pub offers_head_start: bool,
    /// The id of the stage after it, once this game has passed it.
    pub next: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct GoalView {
    pub goal: Goal,
    pub star: Star,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Star {
    Open,
    Missed,
    Earned,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum ProfileRequest {
    /// It becomes the current one.
    Add {
        name: String,
    },
    Rename {
        id: ProfileId,
        name: String,
    },
    /// Begins a game for that player, with the choices that they last made.
    Switch {
        id: ProfileId,
    },
    /// With all its progress. The first profile stays.
    Remove {
        id: ProfileId,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ProfileView {
    pub id: ProfileId,
    /// Only the first can lack one.
    pub name: Option<String>,
    pub is_current: bool,
}
