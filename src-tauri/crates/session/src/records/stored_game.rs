use ataxx_game::{Game, Seat};
use ataxx_protocol::Table;
use ataxx_rules::{Pgn, Tree};

use super::game_id::Slot;
use super::occasion::Occasion;
use super::study::{Findings, bare_pgn};

/// A game's file, read and checked.
pub(crate) struct StoredGame {
    pub(crate) slot: Slot,
    pub(crate) origin: Origin,
    /// What its study's file holds, where that was asked for and there is one.
    pub(crate) study: Option<Findings>,
}

pub(crate) enum Origin {
    Local { game: Game, occasion: Occasion },
    Nearby { table: Box<Table>, opponent: String },
    Imported { pgn: Box<Pgn>, game: Game },
}

impl StoredGame {
    pub(crate) fn game(&self) -> &Game {
        match &self.origin {
            Origin::Local { game, .. } | Origin::Imported { game, .. } => game,
            Origin::Nearby { table, .. } => table.game(),
        }
    }

    /// The game as it is now, with all that has been noted on it.
    pub(crate) fn findings(&self) -> Findings {
        let game = self.game();
        let bare = Pgn { moves: game.record().moves, ..bare_pgn(*game.start()) };
        let pgn = match (&self.origin, &self.study) {
            (Origin::Imported { pgn, .. }, None) => pgn,
            _ => &bare,
        };
        let mut tree = Tree::of(pgn).unwrap_or_else(|| Tree::new(pgn.start));
        let Some(study) = &self.study else { return Findings { tree, review: None } };
        tree.merge(&study.tree, None);
        let is_the_same_game = study.tree.moves(study.tree.end()) == pgn.moves;
        Findings { tree, review: study.review.clone().filter(|_| is_the_same_game) }
    }

    /// Whether a person moved in it, or brought it here.
    pub(crate) fn is_listed(&self) -> bool {
        let game = self.game();
        let people = !game.players().any(Seat::is_computer);
        matches!(self.origin, Origin::Imported { .. })
            || game.human_has_moved()
            || people && !game.plies().is_empty()
    }
}
