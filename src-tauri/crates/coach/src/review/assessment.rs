use ataxx_rules::{Move, Position, Side};

use crate::chances::Outlook;

/// What a search makes of a position, for the side to move.
#[derive(Clone, Copy)]
pub(super) struct Assessment {
    pub(super) position: Position,
    pub(super) chance: f64,
    /// Both are none once the game is over.
    pub(super) best: Option<Move>,
    pub(super) outlook: Option<Outlook>,
}

impl Assessment {
    pub(super) fn reds_chance(&self) -> f64 {
        if self.position.turn() == Side::Red { self.chance } else { 100.0 - self.chance }
    }
}
