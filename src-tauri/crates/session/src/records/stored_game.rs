use ataxx_engine::Strength;
use ataxx_game::{Game, Seat};
use ataxx_protocol::Table;
use ataxx_rules::{Pgn, Side};

use super::game_id::Slot;

/// A game's file, read and checked.
pub(crate) struct StoredGame {
    pub(crate) slot: Slot,
    pub(crate) origin: Origin,
}

pub(crate) enum Origin {
    Local { game: Game, auto: Option<Strength> },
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

    /// Whether a person moved in it, or brought it here.
    pub(crate) fn is_listed(&self) -> bool {
        let game = self.game();
        let people =
            Side::BOTH.iter().all(|&side| !matches!(game.seats()[side], Seat::Computer { .. }));
        matches!(self.origin, Origin::Imported { .. })
            || game.human_has_moved()
            || people && !game.plies().is_empty()
    }
}
