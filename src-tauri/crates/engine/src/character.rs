//! The opponents who have a style of their own.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Character {
    /// Grows by cloning.
    Sprout,
    /// Grabs the most.
    Gobble,
    /// Leaps.
    Hopper,
    /// Hugs the edges.
    Ivy,
    /// Builds walls.
    Brick,
    /// Heads for the middle.
    Dot,
    /// Drifts away from the opponent, and spreads out.
    Misty,
    /// Sets traps.
    Trixie,
}

impl Character {
    pub const ALL: [Self; 8] = [
        Self::Sprout,
        Self::Gobble,
        Self::Hopper,
        Self::Ivy,
        Self::Brick,
        Self::Dot,
        Self::Misty,
        Self::Trixie,
    ];

    pub fn find(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|character| character.id().eq_ignore_ascii_case(id))
    }

    /// As UAI, the stored files and the lab write it.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Sprout => "sprout",
            Self::Gobble => "gobble",
            Self::Hopper => "hopper",
            Self::Ivy => "ivy",
            Self::Brick => "brick",
            Self::Dot => "dot",
            Self::Misty => "misty",
            Self::Trixie => "trixie",
        }
    }
}
