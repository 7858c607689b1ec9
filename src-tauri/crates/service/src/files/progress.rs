//! The player's results and solved puzzles.

use std::collections::BTreeSet;
use std::io;

use ataxx_coach::{Finished, Puzzle, Results, Score};
use ataxx_game::{Game, Seat};
use ataxx_rules::{Position, Side};
use ataxx_storage::{AtomicFile, Format, Found};
use serde::{Deserialize, Serialize};

use super::{Files, OpenGame};

const PROGRESS: &str = "progress.json";

#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    pub(crate) results: Results,
    /// The puzzles' FENs, which hold wherever a later release puts them in the list.
    solved: BTreeSet<String>,
}

impl Format for Progress {
    const VERSION: u32 = 1;
}

impl Progress {
    pub(crate) fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(&puzzle.position.to_string())
    }

    /// Gives whether that is news.
    pub(crate) fn solve(&mut self, puzzle: &Puzzle) -> bool {
        self.solved.insert(puzzle.position.to_string())
    }

    /// Takes note of how the game stands. Doing that again changes nothing.
    pub(crate) fn follow(&mut self, OpenGame { slot, game, on_auto }: &OpenGame) {
        let Some((side, level)) = against_computer(game) else { return };
        let Some(verdict) = game.verdict().filter(|_| game.human_has_moved()) else {
            return self.results.discount(slot.id.as_str());
        };
        let score = match verdict.winner() {
            None => Score::Drawn,
            Some(winner) if winner == side => Score::Won,
            Some(_) => Score::Lost,
        };
        let usual = Position::start(game.start().size());
        let even = Side::BOTH.iter().all(|&side| game.start().pieces(side) == usual.pieces(side));
        let counts = even && !game.is_helped();
        self.results
            .record(Finished { game: slot.id.as_str().into(), level, score, counts }, *on_auto);
    }
}

/// The person's side and the computer's level.
pub(crate) fn against_computer(game: &Game) -> Option<(Side, u8)> {
    Side::BOTH.into_iter().find_map(|side| match (game.seats()[side], game.seats()[!side]) {
        (Seat::Human, Seat::Computer { level }) => Some((side, level)),
        _ => None,
    })
}

impl Files {
    pub(crate) fn load_progress(&mut self) -> Progress {
        if let Found::Whole(progress) = self.folder.read(&AtomicFile, PROGRESS, Some) {
            self.saved_progress = progress;
        }
        self.saved_progress.clone()
    }

    pub(super) fn save_progress(&mut self, progress: &Progress) -> io::Result<()> {
        if self.saved_progress != *progress {
            self.folder.write(&AtomicFile, PROGRESS, progress)?;
            self.saved_progress = progress.clone();
        }
        Ok(())
    }
}
