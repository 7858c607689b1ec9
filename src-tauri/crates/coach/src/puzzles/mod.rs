//! Positions with one clearly best line. `lab puzzles` mines them.

mod solver;

use std::fmt;
use std::sync::OnceLock;

use ataxx_rules::{Move, Position};
use serde::de::value::{Error, StrDeserializer};
use serde::{Deserialize, Serialize};
pub use solver::Solver;
use ts_rs::TS;

use crate::theme::Theme;

/// A prime, so that the days go through every puzzle, and skip from grade to grade.
const DAILY_STRIDE: usize = 1009;
const PROVED: &str = "proved";
const SEARCHED: &str = "searched";

static ALL: OnceLock<Vec<Puzzle>> = OnceLock::new();

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Grade {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];
}

/// `Display` writes its line of puzzles.txt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub position: Position,
    pub grade: Grade,
    pub theme: Theme,
    /// Whether the line wins the game against every defence. Then any move is right that still wins
    /// as soon. Otherwise a search has found each of the solver's moves far better than the rest.
    pub is_proved: bool,
    /// Both sides' moves.
    pub line: Vec<Move>,
}

impl Puzzle {
    /// From the easiest to the hardest.
    pub fn all() -> &'static [Self] {
        #[cfg(not(target_family = "wasm"))]
        Self::load(include_str!("puzzles.txt"));
        ALL.get().map_or(&[], Vec::as_slice)
    }

    /// WebAssembly holds no puzzles, so that a page can start without them.
    pub fn load(text: &str) {
        ALL.get_or_init(|| text.lines().filter_map(Self::parse).collect());
    }

    fn parse(line: &str) -> Option<Self> {
        let name = StrDeserializer::<Error>::new;
        let mut fields = line.split('\t');
        Some(Self {
            position: fields.next()?.parse().ok()?,
            grade: Grade::deserialize(name(fields.next()?)).ok()?,
            theme: Theme::deserialize(name(fields.next()?)).ok()?,
            is_proved: fields.next()? == PROVED,
            line: fields.next()?.split(' ').map(|mv| mv.parse().ok()).collect::<Option<_>>()?,
        })
    }

    /// The index of the puzzle for a day, counted from any fixed one.
    pub fn of_the_day(day: u32) -> usize {
        let count = Self::all().len().max(1);
        day as usize % count * DAILY_STRIDE % count
    }

    /// How many the solver makes.
    pub fn moves(&self) -> u8 {
        self.line.len().div_ceil(2) as u8
    }

    /// Whether a player could find the first move by taking the most.
    pub fn is_greedy(&self) -> bool {
        let takes = |to| self.position.captures(to).len();
        let most = self.position.targets(self.position.turn()).iter().map(takes).max();
        self.line.first().and_then(|mv| mv.to()).map(takes) == most
    }

    pub fn is_the_only_clone(&self) -> bool {
        let mut clones = self.position.legal_moves();
        clones.retain(|mv| mv.is_clone());
        clones.len() == 1 && clones.first() == self.line.first()
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\t", self.position)?;
        self.grade.serialize(&mut *f)?;
        f.write_str("\t")?;
        self.theme.serialize(&mut *f)?;
        let line: Vec<_> = self.line.iter().map(Move::to_string).collect();
        write!(f, "\t{}\t{}", if self.is_proved { PROVED } else { SEARCHED }, line.join(" "))
    }
}
