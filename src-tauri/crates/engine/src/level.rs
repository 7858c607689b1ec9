use std::time::Duration;

/// The top level's time for a move without a clock. It also bounds the others on a very slow device.
pub(crate) const MOVE_TIME: Duration = Duration::from_millis(1500);

/// A playing strength, from 1 to 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

/// How a level chooses its move.
#[derive(Clone, Copy)]
pub(crate) enum Style {
    /// Counts pieces `depth` plies ahead. It overlooks its own captures, and the opponent's reply
    /// on each square, with these chances in percent.
    Casual {
        depth: u8,
        misses_capture: u32,
        misses_reply: u32,
    },
    /// The real search, kept short. Each move's score is misjudged by up to `whim`.
    Brief {
        nodes: u32,
        whim: i32,
    },
    Full,
}

const STYLES: [Style; 12] = [
    Style::Casual { depth: 1, misses_capture: 88, misses_reply: 100 },
    Style::Casual { depth: 1, misses_capture: 56, misses_reply: 100 },
    Style::Casual { depth: 1, misses_capture: 30, misses_reply: 100 },
    Style::Casual { depth: 1, misses_capture: 11, misses_reply: 100 },
    Style::Casual { depth: 2, misses_capture: 3, misses_reply: 30 },
    Style::Casual { depth: 2, misses_capture: 0, misses_reply: 11 },
    Style::Casual { depth: 2, misses_capture: 0, misses_reply: 1 },
    Style::Casual { depth: 3, misses_capture: 0, misses_reply: 1 },
    Style::Brief { nodes: 30, whim: 55 },
    Style::Brief { nodes: 100, whim: 30 },
    Style::Brief { nodes: 2_000, whim: 10 },
    Style::Full,
];

impl Level {
    pub const MAX: Self = Self(STYLES.len() as u8);

    pub const fn new(number: u8) -> Option<Self> {
        if number >= 1 && number <= Self::MAX.0 { Some(Self(number)) } else { None }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::MAX.0).map(Self)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    /// The lower levels only count pieces.
    pub fn needs_network(self) -> bool {
        !matches!(self.style(), Style::Casual { .. })
    }

    pub(crate) fn style(self) -> Style {
        STYLES[usize::from(self.0) - 1]
    }
}
