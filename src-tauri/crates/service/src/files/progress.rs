//! The player's results and solved puzzles.

use std::collections::BTreeSet;
use std::{io, mem};

use ataxx_coach::{Finished, Puzzle, Results, Score};
use ataxx_game::{Game, Seat, Verdict};
use ataxx_rules::Side;
use ataxx_storage::{AtomicFile, Format, Found};
use serde::{Deserialize, Serialize};

use super::{Files, OpenGame};

const PROGRESS: &str = "progress.json";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    pub(crate) results: Results,
    /// The puzzles' FENs, which hold wherever a later release puts them in the list.
    solved: BTreeSet<String>,
    /// They are made again on what the file holds by then, as another process may add to it too.
    #[serde(skip)]
    unsaved: Vec<Change>,
    #[serde(skip)]
    is_unread: bool,
}

enum Change {
    Ended { finished: Finished, on_auto: bool },
    Withdrawn { game: String },
    Solved { fen: String },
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
        self.make(Change::Solved { fen: puzzle.position.to_string() })
    }

    /// Takes note of how the game has ended. Doing that again changes nothing.
    pub(crate) fn follow(&mut self, OpenGame { slot, game, on_auto, .. }: &OpenGame) {
        let Some((side, level)) = against_computer(game) else { return };
        let Some(verdict) = game.verdict().filter(|_| game.human_has_moved()) else { return };
        let score = match verdict.winner() {
            None => Score::Drawn,
            Some(winner) if winner == side => Score::Won,
            Some(_) => Score::Lost,
        };
        let counts = game.start().is_fair_start() && !game.is_helped();
        let finished = Finished { game: slot.id.as_str().into(), level, score, counts };
        self.make(Change::Ended { finished, on_auto: *on_auto });
    }

    /// Due before an undo. Of all results only a resignation goes with it, as a slip of the finger.
    pub(crate) fn withdraw_resignation(&mut self, OpenGame { slot, game, .. }: &OpenGame) {
        if matches!(game.verdict(), Some(Verdict::Resigned(_))) && !game.is_helped() {
            self.make(Change::Withdrawn { game: slot.id.as_str().into() });
        }
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub(crate) fn is_unread(&self) -> bool {
        self.is_unread
    }

    /// Gives whether it changed anything.
    fn make(&mut self, change: Change) -> bool {
        let (results, solved) = (self.results.clone(), self.solved.len());
        match &change {
            Change::Ended { finished, on_auto } => self.results.record(finished.clone(), *on_auto),
            Change::Withdrawn { game } => self.results.discount(game),
            Change::Solved { fen } => _ = self.solved.insert(fen.clone()),
        }
        let is_news = self.results != results || self.solved.len() != solved;
        self.unsaved.extend(is_news.then_some(change));
        is_news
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
        let mut progress = Progress::default();
        self.catch_up(&mut progress);
        progress
    }

    pub(super) fn save_progress(&mut self, progress: &mut Progress) -> io::Result<()> {
        if !progress.is_unsaved() && !progress.is_unread {
            return Ok(());
        }
        let _lock = self.folder.lock_for_change(PROGRESS)?;
        self.catch_up(progress);
        if progress.is_unsaved() && !progress.is_unread {
            self.folder.write(&AtomicFile, PROGRESS, progress)?;
            progress.unsaved.clear();
        }
        Ok(())
    }

    fn catch_up(&mut self, progress: &mut Progress) {
        let found = self.folder.read(&AtomicFile, PROGRESS, Some);
        progress.is_unread = matches!(found, Found::Unreadable);
        if let Found::Whole(stored) = found {
            for change in mem::replace(progress, stored).unsaved {
                progress.make(change);
            }
        }
    }
}
