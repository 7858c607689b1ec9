use std::time::Duration;

use crate::Limits;

/// The top level's time for a move. It also bounds the others on a very slow device.
const MOVE_TIME: Duration = Duration::from_millis(1500);

/// A playing strength, from 1 to 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

/// What holds a level back. Chances are in percent.
#[derive(Clone, Copy)]
pub(crate) struct Handicap {
    pub(crate) nodes: u32,
    /// The chance of overlooking its own captures.
    pub(crate) misses_capture: u32,
    /// The chance of not seeing that the opponent can reply on a square.
    pub(crate) misses_reply: u32,
}

const HANDICAPS: [Handicap; 11] = [
    Handicap { nodes: 1, misses_capture: 92, misses_reply: 100 },
    Handicap { nodes: 1, misses_capture: 73, misses_reply: 100 },
    Handicap { nodes: 1, misses_capture: 48, misses_reply: 100 },
    Handicap { nodes: 1, misses_capture: 21, misses_reply: 100 },
    Handicap { nodes: 200, misses_capture: 7, misses_reply: 52 },
    Handicap { nodes: 400, misses_capture: 1, misses_reply: 23 },
    Handicap { nodes: 1_000, misses_capture: 0, misses_reply: 14 },
    Handicap { nodes: 3_000, misses_capture: 0, misses_reply: 8 },
    Handicap { nodes: 12_000, misses_capture: 0, misses_reply: 4 },
    Handicap { nodes: 60_000, misses_capture: 0, misses_reply: 2 },
    Handicap { nodes: 400_000, misses_capture: 0, misses_reply: 1 },
];

impl Level {
    pub const MAX: Self = Self(HANDICAPS.len() as u8 + 1);

    pub const fn new(number: u8) -> Option<Self> {
        if number >= 1 && number <= Self::MAX.0 { Some(Self(number)) } else { None }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::MAX.0).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn handicap(self) -> Option<Handicap> {
        HANDICAPS.get(usize::from(self.0) - 1).copied()
    }

    pub(crate) fn limits(self) -> Limits {
        let nodes = self.handicap().map(|handicap| u64::from(handicap.nodes));
        Limits { depth: None, nodes, time: Some(MOVE_TIME) }
    }
}
