//! The twelve levels, and the strengths between them.

use std::time::Duration;

use ataxx_rules::Tiling;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::{Character, allowance};

/// The top level's time for a move without a clock. It also bounds the others on a very slow device.
pub(crate) const MOVE_TIME: Duration = Duration::from_millis(1500);

/// A strength that a person can choose, from 1 to 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

/// A playing strength in hundredths of a level, from 100 to 1200.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u16")]
pub struct Strength(u16);

/// How a move is chosen.
#[derive(Clone, Copy)]
pub(crate) enum Style {
    /// Any move. It lies below level 1, for a character whose taste does it good.
    Aimless,
    /// Counts pieces `depth` plies ahead. It overlooks its own captures, and the opponent's reply
    /// on each square, with these chances in percent.
    Material {
        depth: u8,
        misses_capture: u32,
        misses_reply: u32,
    },
    /// The real search, kept short. Each move's score is misjudged by up to `temperature`.
    Limited {
        nodes: u32,
        temperature: i32,
    },
    Full,
}

/// Strengths with their styles. The full engine is far above level 11, so rungs lie between them.
const LADDER: [(u16, Style); 17] = [
    (100, Style::Material { depth: 1, misses_capture: 88, misses_reply: 100 }),
    (200, Style::Material { depth: 1, misses_capture: 56, misses_reply: 100 }),
    (300, Style::Material { depth: 1, misses_capture: 30, misses_reply: 100 }),
    (400, Style::Material { depth: 1, misses_capture: 11, misses_reply: 100 }),
    (500, Style::Material { depth: 2, misses_capture: 3, misses_reply: 30 }),
    (600, Style::Material { depth: 2, misses_capture: 0, misses_reply: 11 }),
    (700, Style::Material { depth: 2, misses_capture: 0, misses_reply: 1 }),
    (800, Style::Material { depth: 3, misses_capture: 0, misses_reply: 1 }),
    (900, Style::Limited { nodes: 30, temperature: 56 }),
    (1000, Style::Limited { nodes: 52, temperature: 39 }),
    (1100, Style::Limited { nodes: 90, temperature: 27 }),
    (1120, Style::Limited { nodes: 190, temperature: 18 }),
    (1140, Style::Limited { nodes: 650, temperature: 12 }),
    (1160, Style::Limited { nodes: 3_500, temperature: 7 }),
    (1180, Style::Limited { nodes: 22_000, temperature: 4 }),
    (1199, Style::Limited { nodes: 150_000, temperature: 3 }),
    (1200, Style::Full),
];

/// Above level 8, for a character who has to do without the network.
const FAR_SIGHTED: Style = Style::Material { depth: 4, misses_capture: 0, misses_reply: 0 };

impl Level {
    pub const MAX: Self = Self(12);

    pub const fn new(number: u8) -> Option<Self> {
        if number >= 1 && number <= Self::MAX.0 { Some(Self(number)) } else { None }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::MAX.0).map(Self)
    }

    pub const fn number(self) -> u8 {
        self.0
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Self {
        Self(100 * u16::from(level.0))
    }
}

impl TryFrom<u16> for Strength {
    type Error = &'static str;

    fn try_from(hundredths: u16) -> Result<Self, Self::Error> {
        Self::from_hundredths(hundredths).ok_or("a strength must be from 100 to 1200")
    }
}

impl Strength {
    pub const MIN: Self = Self(100);
    pub const MAX: Self = Self(1200);

    pub const fn from_hundredths(hundredths: u16) -> Option<Self> {
        let fits = hundredths >= Self::MIN.0 && hundredths <= Self::MAX.0;
        if fits { Some(Self(hundredths)) } else { None }
    }

    pub const fn hundredths(self) -> u16 {
        self.0
    }

    /// The highest level that it reaches.
    pub const fn level(self) -> Level {
        Level((self.0 / 100) as u8)
    }

    /// Whether any of its moves take the network's weights.
    pub fn needs_network(self) -> bool {
        let above = LADDER.iter().find(|&&(rung, _)| rung >= self.0);
        !matches!(above, Some((_, Style::Material { .. })))
    }

    /// Between two rungs, each move is played in the style of one of them, the nearer more often.
    pub(crate) fn style(self, rng: &mut impl Rng) -> Style {
        let below = self.rung();
        match LADDER[below..] {
            [(low, _), (high, stronger), ..]
                if low < self.0 && rng.random_range(low..high) < self.0 =>
            {
                stronger
            }
            _ => LADDER[below].1,
        }
    }

    /// As [`Self::style`], but as far up the ladder as makes up for the character's taste. That
    /// never brings in the network or the top level, where this strength has neither.
    pub(crate) fn style_of(
        self,
        character: Character,
        tiling: Tiling,
        rng: &mut impl Rng,
    ) -> Style {
        let below = self.rung();
        let [(low, _), (high, _), ..] = LADDER[below..] else { return Style::Full };
        let height = 100 * below as i32 + i32::from(100 * (self.0 - low) / (high - low));
        let raised = height + allowance::of(character, tiling, self.0) + rng.random_range(0..100);
        let Ok(rung) = usize::try_from(raised.div_euclid(100)) else { return Style::Aimless };
        match LADDER[rung.min(LADDER.len() - 2)].1 {
            Style::Limited { .. } if !self.needs_network() => FAR_SIGHTED,
            style => style,
        }
    }

    /// The highest that it reaches.
    fn rung(self) -> usize {
        LADDER.partition_point(|&(rung, _)| rung <= self.0) - 1
    }
}
