use super::{Board, Grid, Step, Word};
use crate::Ending;

/// A position by colours, of which there may be four. Those that don't play have no pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PartyBoard<W> {
    pub pieces: [W; 4],
    pub empty: W,
    /// An index into `pieces`.
    pub mover: u8,
    pub plies_since_clone: u32,
}

impl<W: Word> PartyBoard<W> {
    /// The mover against all the others, which is all that a move needs to know.
    #[inline(always)]
    pub fn for_mover(&self) -> Board<W> {
        let ([a, b, c, d], us) = (self.pieces, self.pieces[usize::from(self.mover % 4)]);
        let (empty, plies_since_clone) = (self.empty, self.plies_since_clone);
        Board { us, them: (a | b | c | d) ^ us, empty, plies_since_clone }
    }

    #[inline(always)]
    pub fn ending(&self, grid: &Grid<W>) -> Option<Ending> {
        let board = self.for_mover();
        // A FEN can give the move to a colour that is out, if nobody else can move either.
        if !board.us.any() && self.pieces.iter().filter(|it| it.any()).count() > 1 {
            return Some(if self.empty.any() { Ending::NoMoves } else { Ending::BoardFull });
        }
        board.ending(grid)
    }

    /// The board after a legal step of a party.
    #[inline(always)]
    #[must_use]
    pub fn after(&self, grid: &Grid<W>, step: Step) -> Self {
        self.stepped(grid, step).with_first_to_move(grid, self.mover + 1)
    }

    /// The same, but the turn has not passed yet.
    #[inline(always)]
    pub(crate) fn stepped(&self, grid: &Grid<W>, step: Step) -> Self {
        let Board { us: others, them: ours, empty, plies_since_clone } =
            self.for_mover().after(grid, step);
        let mut pieces = self.pieces.map(|it| it & others);
        pieces[usize::from(self.mover % 4)] = ours;
        Self { pieces, empty, mover: self.mover, plies_since_clone }
    }

    /// Gives the turn to the first who can move, counting from `colour`. If nobody can, it stays.
    #[inline(always)]
    pub(crate) fn with_first_to_move(self, grid: &Grid<W>, colour: u8) -> Self {
        let in_range = grid.reach(self.empty);
        let can_move = |it: &u8| (self.pieces[usize::from(*it)] & in_range).any();
        let mover = (colour..colour + 4).map(|it| it % 4).find(can_move);
        Self { mover: mover.unwrap_or(self.mover), ..self }
    }
}
