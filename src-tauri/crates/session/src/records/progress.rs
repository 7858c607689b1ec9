//! The player's results and solved puzzles.

use std::collections::BTreeSet;

use ataxx_coach::{Finished, Puzzle, Results};
use ataxx_storage::Format;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    pub(crate) results: Results,
    /// The puzzles' FENs, which hold wherever a later release puts them in the list.
    solved: BTreeSet<String>,
}

/// Taking a step again changes nothing.
pub(crate) enum Step {
    Ended { finished: Finished, on_auto: bool },
    ResignationUndone { game: String },
    Solved(Puzzle),
}

impl Format for Progress {}

impl Progress {
    pub(crate) fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(&puzzle.position.to_string())
    }

    /// Gives whether it changed anything.
    pub(crate) fn take(&mut self, step: &Step) -> bool {
        let before = self.clone();
        match step {
            Step::Ended { finished, on_auto } => self.results.record(finished.clone(), *on_auto),
            Step::ResignationUndone { game } => self.results.discount(game),
            Step::Solved(puzzle) => _ = self.solved.insert(puzzle.position.to_string()),
        }
        *self != before
    }
}
