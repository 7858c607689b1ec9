use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Side;

/// A player in a game of two, three or four. They are in the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Colour {
    Red,
    Blue,
    Green,
    Yellow,
}

impl Colour {
    pub const ALL: [Self; 4] = [Self::Red, Self::Blue, Self::Green, Self::Yellow];

    /// `None` for those that only a party has.
    pub fn side(self) -> Option<Side> {
        Side::BOTH.get(self as usize).copied()
    }

    /// As in a FEN.
    pub fn letter(self) -> char {
        ['x', 'o', 'g', 'y'][self as usize]
    }
}

impl From<Side> for Colour {
    fn from(side: Side) -> Self {
        Self::ALL[side as usize]
    }
}

impl PartialEq<Side> for Colour {
    fn eq(&self, side: &Side) -> bool {
        self.side() == Some(*side)
    }
}
