use std::fmt;

use ataxx_engine::{Engine, Level};

use super::command::not_a;

#[derive(Clone, Copy, Debug)]
pub(super) enum Setting {
    Threads,
    Hash,
    MultiPV,
    Level,
}

impl Setting {
    pub(super) const ALL: [Self; 4] = [Self::Threads, Self::Hash, Self::MultiPV, Self::Level];

    pub(super) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|setting| format!("{setting:?}").eq_ignore_ascii_case(name))
    }

    fn default_least_most(self) -> [usize; 3] {
        match self {
            Self::Threads | Self::MultiPV => [1, 1, 256],
            Self::Hash => [Engine::DEFAULT_TABLE_BYTES >> 20, 1, 32_768],
            Self::Level => [0, 0, Level::MAX.number().into()],
        }
    }

    pub(super) fn read(self, text: &str) -> Result<usize, String> {
        let [_, least, most] = self.default_least_most();
        let value = text.parse().ok().filter(|value| (least..=most).contains(value));
        value.ok_or_else(|| not_a(&format!("value of {self:?}, from {least} to {most}"), text))
    }
}

/// The line that announces it.
impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [default, least, most] = self.default_least_most();
        write!(f, "option name {self:?} type spin default {default} min {least} max {most}")
    }
}
