use ataxx_rules::{Move, Position, Side};

use crate::chances::Outlook;

/// What a search makes of a position, for the side to move.
pub(super) struct Assessment {
    pub(super) position: Position,
    pub(super) chance: f64,
    /// The play that it expects. Once the game is over there is none, and no outlook.
    pub(super) line: Vec<Move>,
    pub(super) outlook: Option<Outlook>,
}

impl Assessment {
    pub(super) fn best(&self) -> Option<Move> {
        self.line.first().copied()
    }

    /// The position after each move of its line.
    pub(super) fn expected(&self) -> impl Iterator<Item = Position> {
        self.line.iter().scan(self.position, |now, &mv| now.play(mv).ok().inspect(|it| *now = *it))
    }

    pub(super) fn is_won(&self) -> bool {
        matches!(self.outlook, Some(Outlook::Wins { .. }))
    }

    pub(super) fn reds_chance(&self) -> f64 {
        if self.position.turn() == Side::Red { self.chance } else { 100.0 - self.chance }
    }
}
