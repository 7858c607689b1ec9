use ataxx_rules::{Move, MoveError, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    pub before: Position,
    pub mv: Move,
    pub after: Position,
}

/// A legal line of play.
pub(crate) struct History {
    pub(crate) start: Position,
    plies: Vec<Ply>,
}

impl History {
    pub(crate) fn new(start: Position) -> Self {
        Self { start, plies: Vec::new() }
    }

    pub(crate) fn plies(&self) -> &[Ply] {
        &self.plies
    }

    pub(crate) fn position(&self) -> &Position {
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
