//! The stages of the journey, and the one for each day.

use std::sync::LazyLock;

use ataxx_engine::{Character, Level};
use ataxx_rules::{Position, Side, Size};
use serde::Serialize;
use ts_rs::TS;

use super::goal::Goal;

const DAILY_PREFIX: &str = "day-";

/// The one idea of a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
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
            LazyLock::new(|| (0..48).map(|it| Stage::sample(format!("sample{it}"), it)).collect());
        &ALL
    }

    /// The challenge of a day, counted from 1970.
    pub fn of_the_day(day: u32) -> Self {
        Self::sample(daily_id(day), day % 8)
    }

    /// One of the journey's, or a day's.
    pub fn find(id: &str) -> Option<Self> {
        match id.strip_prefix(DAILY_PREFIX) {
            Some(day) => day.parse().ok().map(Self::of_the_day),
            None => Self::all().iter().find(|stage| stage.id == id).cloned(),
        }
    }

    /// Its place in the journey. A day's has none.
    pub fn index(&self) -> Option<usize> {
        Self::all().iter().position(|stage| stage.id == self.id)
    }

    fn sample(id: String, number: u32) -> Self {
        Self {
            id,
            mission: Mission::Grow,
            start: Position::start(Size::new(5, 5).unwrap_or(Size::STANDARD)),
            side: Side::Red,
            character: Character::ALL[number as usize % 8],
            level: Level::new(1 + (number / 5) as u8).unwrap_or(Level::MAX),
            clock: None,
            goals: [Goal::Win, Goal::WinBy(5), Goal::NoHelp],
        }
    }
}

pub(super) fn daily_id(day: u32) -> String {
    format!("{DAILY_PREFIX}{day}")
}
