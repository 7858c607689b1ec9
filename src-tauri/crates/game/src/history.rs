use ataxx_rules::{AnyPosition, Colour, Move, MoveError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    pub before: AnyPosition,
    pub mv: Move,
    pub after: AnyPosition,
}

impl Ply {
    /// Whether the turn goes to this colour after it, or past it.
    pub(crate) fn comes_to(&self, colour: Colour) -> bool {
        let seats_away = |colour: Colour| (colour as u8 + 3 - self.before.mover() as u8) % 4;
        seats_away(colour) <= seats_away(self.after.mover())
    }
}

/// A legal line of play.
pub(crate) struct History {
    pub(crate) start: AnyPosition,
    plies: Vec<Ply>,
}

impl History {
    pub(crate) fn new(start: AnyPosition) -> Self {
        Self { start, plies: Vec::new() }
    }

    pub(crate) fn plies(&self) -> &[Ply] {
        &self.plies
    }

    pub(crate) fn position(&self) -> &AnyPosition {
        self.plies.last().map_or(&self.start, |ply| &ply.after)
    }

    pub(crate) fn push(&mut self, mv: Move) -> Result<(), MoveError> {
        let before = *self.position();
        self.plies.push(Ply { before, mv, after: before.play(mv)? });
        Ok(())
    }

    /// One is enough: if neither side could move, the game would be over.
    pub(crate) fn pass_if_forced(&mut self) {
        // An error only says that no pass is due.
        let _ = self.push(Move::Pass);
    }

    /// Takes back the plies from `index` on.
    pub(crate) fn split_off(&mut self, index: usize) -> Vec<Move> {
        self.plies.drain(index..).map(|ply| ply.mv).collect()
    }
}
