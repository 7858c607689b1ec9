//! What a player has found in a game: variations, comments, marks and the review.

use ataxx_coach::Review;
use ataxx_rules::{AnyPosition, GameResult, Pgn, Tree};
use ataxx_storage::Format;
use serde::{Deserialize, Serialize};

use super::imported::StoredNotes;

#[derive(Clone)]
pub(crate) struct Findings {
    pub(crate) tree: Tree,
    /// Of the tree's game.
    pub(crate) review: Option<Review>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct StudyRecord {
    start: AnyPosition,
    /// The game as it was then. It may have been undone or played on since.
    moves: String,
    notes: StoredNotes,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    review: Option<Review>,
}

impl Format for StudyRecord {}

impl StudyRecord {
    pub(crate) fn new(Findings { tree, review }: &Findings) -> Self {
        let mut pgn = bare_pgn(*tree.start());
        tree.write_into(&mut pgn);
        let moves: Vec<_> = pgn.moves.iter().map(ToString::to_string).collect();
        let (notes, review) = (StoredNotes::new(&pgn.notes), review.clone());
        Self { start: pgn.start, moves: moves.join(" "), notes, review }
    }

    pub(crate) fn open(&self) -> Option<Findings> {
        let moves =
            self.moves.split_whitespace().map(|mv| mv.parse().ok()).collect::<Option<_>>()?;
        let pgn = Pgn { moves, notes: self.notes.read(), ..bare_pgn(self.start) };
        let fits = |it: &Review| {
            it.moves.len() == pgn.moves.len() && it.chances.len() == it.moves.len() + 1
        };
        Some(Findings { tree: Tree::of(&pgn)?, review: self.review.clone().filter(fits) })
    }
}

pub(crate) fn bare_pgn(start: AnyPosition) -> Pgn {
    let (tags, moves, notes) = Default::default();
    Pgn { tags, start, moves, notes, result: GameResult::Unknown }
}
