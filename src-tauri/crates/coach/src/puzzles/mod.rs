//! Positions in which exactly one move wins within a few moves. `lab puzzles` mines them.

mod solver;

use std::fmt;
use std::sync::LazyLock;

use ataxx_rules::{Move, Position};
use serde::Serialize;
pub use solver::Solver;
use ts_rs::TS;

/// A prime, so that the days go through every puzzle, and skip from grade to grade.
const DAILY_STRIDE: usize = 1009;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Grade {
    Easy,
    Medium,
    Hard,
    Expert,
}

/// `Display` writes its line of puzzles.txt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub position: Position,
    /// The side to move must win within this many of its own.
    pub moves: u8,
    pub solution: Move,
}

impl Puzzle {
    /// From the easiest to the hardest.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            include_str!("puzzles.txt").lines().filter_map(Puzzle::parse).collect()
        });
        &ALL
    }

    fn parse(line: &str) -> Option<Self> {
        let mut fields = line.split('\t');
        Some(Self {
            position: fields.next()?.parse().ok()?,
            moves: fields.next()?.parse().ok()?,
            solution: fields.next()?.parse().ok()?,
        })
    }

    /// The index of the puzzle for a day, counted from any fixed one.
    pub fn of_the_day(day: u32) -> usize {
        let count = Self::all().len();
        day as usize % count * DAILY_STRIDE % count
    }

    pub fn grade(&self) -> Grade {
        match self.moves {
            ..=2 if self.moves == 1 || self.is_greedy() => Grade::Easy,
            2 => Grade::Medium,
            3 => Grade::Hard,
            _ => Grade::Expert,
        }
    }

    /// Whether no move captures more than the solution.
    pub fn is_greedy(&self) -> bool {
        let takes = |to| self.position.captures(to).len();
        self.solution.to().map(takes)
            == self.position.targets(self.position.turn()).iter().map(takes).max()
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\t{}\t{}", self.position, self.moves, self.solution)
    }
}
