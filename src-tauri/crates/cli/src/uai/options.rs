use std::fmt;
use std::ops::RangeInclusive;

use ataxx_engine::{Character, Engine, Level};

/// The one option that takes a word.
pub(super) const CHARACTER: &str = "Character";
pub(super) const NO_CHARACTER: &str = "none";

pub(super) fn character_values() -> Vec<&'static str> {
    [NO_CHARACTER].into_iter().chain(Character::ALL.map(Character::id)).collect()
}

/// An option that takes a number.
#[derive(Clone, Copy, Debug)]
pub(super) enum Setting {
    Threads,
    Hash,
    MultiPV,
    Level,
    MoveOverhead,
}

impl Setting {
    pub(super) const ALL: [Self; 5] =
        [Self::Threads, Self::Hash, Self::MultiPV, Self::Level, Self::MoveOverhead];

    pub(super) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|setting| setting.name().eq_ignore_ascii_case(name))
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Threads => "Threads",
            Self::Hash => "Hash",
            Self::MultiPV => "MultiPV",
            Self::Level => "Level",
            Self::MoveOverhead => "Move Overhead",
        }
    }

    fn default_least_most(self) -> [usize; 3] {
        match self {
            Self::Threads | Self::MultiPV => [1, 1, 256],
            Self::Hash => [Engine::DEFAULT_TABLE_BYTES >> 20, 1, 32_768],
            Self::Level => [0, 0, Level::MAX.number().into()],
            Self::MoveOverhead => [0, 0, 5000],
        }
    }

    pub(super) fn range(self) -> RangeInclusive<usize> {
        let [_, least, most] = self.default_least_most();
        least..=most
    }
}

/// The line that announces it.
impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, [default, least, most]) = (self.name(), self.default_least_most());
        write!(f, "option name {name} type spin default {default} min {least} max {most}")
    }
}
