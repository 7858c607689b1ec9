//! A game with three goals, and where to find one.

use std::sync::LazyLock;

use ataxx_engine::{Character, Level};
use ataxx_rules::{Position, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::goal::Goal;
use super::{daily, table};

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

impl Stage {
    /// The journey, in its order.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Stage>> =
            LazyLock::new(|| table::stages(include_str!("stages.txt")));
        &ALL
    }

    /// The challenge of a day, counted from 1970.
    pub fn of_the_day(day: u32) -> Self {
        daily::challenge(day)
    }

    /// One of the journey's, or a day's.
    pub fn find(id: &str) -> Option<Self> {
        match id.strip_prefix(daily::ID_PREFIX) {
            Some(day) => day.parse().ok().map(Self::of_the_day),
            None => Self::all().iter().find(|stage| stage.id == id).cloned(),
        }
    }

    /// Its place in the journey. A day's has none.
    pub fn index(&self) -> Option<usize> {
        Self::all().iter().position(|stage| stage.id == self.id)
    }
}
