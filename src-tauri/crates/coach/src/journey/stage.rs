//! A game with three goals.

use ataxx_engine::{Character, Level};
use ataxx_rules::{Position, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::goal::Goal;

/// The one idea of a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Mission {
    Grow,
    Capture,
    Jump,
    Barriers,
    Hexagons,
    Comeback,
    WipeOut,
    Fortress,
    Race,
    Clock,
    Duel,
}

#[derive(Clone, Debug)]
pub struct Stage {
    /// Players' files hold it, so it never changes.
    pub id: String,
    pub mission: Mission,
    pub start: Position,
    /// The person's.
    pub side: Side,
    pub character: Character,
    pub level: Level,
    /// The seconds on each clock, and those that a move adds.
    pub clock: Option<(u32, u32)>,
    /// The first one passes the stage.
    pub goals: [Goal; 3],
}
