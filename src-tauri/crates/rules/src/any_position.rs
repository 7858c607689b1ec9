//! A position, checked, on any board and for any number of players.

use crate::bits::{Grid, PartyBoard, Word};
use crate::{Colour, Ending, Move, MoveError, Size, Square, SquareSet, Tiling};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Piece(Colour),
    Barrier,
}

/// Of two players, or of a party: three on a hexagon, or four on squares.
/// `Display` writes the FEN and `FromStr` reads it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct AnyPosition {
    size: Size,
    is_party: bool,
    board: PartyBoard<u128>,
    move_number: u32,
}

/// What a FEN says besides the board.
#[derive(Clone, Copy)]
pub(crate) struct Turn {
    pub(crate) mover: Colour,
    pub(crate) plies_since_clone: u32,
    pub(crate) move_number: u32,
}

impl Turn {
    pub(crate) fn first(mover: Colour) -> Self {
        Self { mover, plies_since_clone: 0, move_number: 1 }
    }
}

impl Tiling {
    pub(crate) fn colours(self, is_party: bool) -> &'static [Colour] {
        match self {
            _ if !is_party => &Colour::ALL[..2],
            Self::Hexagons => &Colour::ALL[..3],
            Self::Squares => &Colour::ALL,
        }
    }
}

impl AnyPosition {
    /// `cells` fill the frame in reading order. Those off the board become barriers, and so do the
    /// pieces of a colour that does not play.
    pub(crate) fn new(
        size: Size,
        is_party: bool,
        cells: impl IntoIterator<Item = Cell>,
        Turn { mover, plies_since_clone, move_number }: Turn,
    ) -> Self {
        let mut board =
            PartyBoard { pieces: [0; 4], empty: 0, mover: mover as u8, plies_since_clone };
        let colours = size.tiling().colours(is_party);
        for (square, cell) in size.frame().zip(cells).filter(|&(square, _)| size.holds(square)) {
            let bit = SquareSet::from(square).0;
            match cell {
                Cell::Piece(it) if colours.contains(&it) => board.pieces[it as usize] |= bit,
                Cell::Empty => board.empty |= bit,
                Cell::Piece(_) | Cell::Barrier => {}
            }
        }
        if is_party {
            board = board.with_first_to_move(Grid::wide(size.tiling()), board.mover);
        }
        Self { size, is_party, board, move_number }
    }

    /// The same pieces and barriers before any move has been counted, with the next colour to move.
    #[must_use]
    pub fn as_next_start(&self) -> Self {
        Self::new(self.size, self.is_party, self.cells(), Turn::first(self.next_colour()))
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn tiling(&self) -> Tiling {
        self.size.tiling()
    }

    pub fn is_party(&self) -> bool {
        self.is_party
    }

    /// In the order of play, with those that are out.
    pub fn colours(&self) -> &'static [Colour] {
        self.tiling().colours(self.is_party)
    }

    fn grid(&self) -> &'static Grid<u128> {
        Grid::wide(self.tiling())
    }

    pub fn mover(&self) -> Colour {
        Colour::ALL[usize::from(self.board.mover)]
    }

    fn next_colour(&self) -> Colour {
        self.colours().get(self.mover() as usize + 1).copied().unwrap_or(Colour::Red)
    }

    pub fn plies_since_clone(&self) -> u32 {
        self.board.plies_since_clone
    }

    /// In a party it rises with every move, and otherwise after blue's.
    pub fn move_number(&self) -> u32 {
        self.move_number
    }

    pub fn pieces(&self, colour: impl Into<Colour>) -> SquareSet {
        SquareSet(self.board.pieces[colour.into() as usize])
    }

    /// Those of all but the mover.
    pub fn enemies(&self) -> SquareSet {
        SquareSet(self.board.for_mover().them)
    }

    pub fn empty(&self) -> SquareSet {
        SquareSet(self.board.empty)
    }

    /// A square off the board counts as a barrier.
    pub fn cell(&self, square: Square) -> Cell {
        match self.colours().iter().find(|&&colour| self.pieces(colour).contains(square)) {
            Some(&colour) => Cell::Piece(colour),
            None if self.empty().contains(square) => Cell::Empty,
            None => Cell::Barrier,
        }
    }

    /// Those of the frame, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.size.frame().map(|square| self.cell(square))
    }

    /// The empty squares that `colour` could clone or jump to if it were to move.
    pub fn targets(&self, colour: impl Into<Colour>) -> SquareSet {
        SquareSet(self.grid().reach(self.pieces(colour).0)) & self.empty()
    }

    /// The pieces that the mover would convert by landing on `to`.
    pub fn captures(&self, to: Square) -> SquareSet {
        self.tiling().neighbours(to) & self.enemies()
    }

    /// By how many pieces a legal move improves the mover's lead over all the others.
    pub fn gain(&self, mv: Move) -> u32 {
        let captures = mv.to().map_or(0, |to| self.captures(to).len());
        2 * captures + u32::from(mv.is_clone())
    }

    /// `None` while the game goes on.
    pub fn ending(&self) -> Option<Ending> {
        self.board.ending(self.grid())
    }

    /// By pieces, from 1. A tie is shared, so after two in first place comes the third.
    pub fn place(&self, colour: Colour) -> u8 {
        let own = self.pieces(colour).len();
        1 + self.board.pieces.iter().filter(|it| it.count() > own).count() as u8
    }

    /// The clones, then the jumps; or the pass alone; or nothing once the game is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        let (grid, mut moves) = (self.grid(), Vec::new());
        if self.ending().is_none() {
            self.board.for_mover().for_each_step(grid, |step| moves.push(grid.to_move(step)));
            if moves.is_empty() {
                moves.push(Move::Pass);
            }
        }
        moves
    }

    /// In a party whoever has no move is skipped, so nobody ever passes.
    pub fn play(&self, mv: Move) -> Result<Self, MoveError> {
        self.check(mv)?;
        let (grid, step) = (self.grid(), self.grid().to_step(mv));
        let board = if self.is_party {
            self.board.after(grid, step)
        } else {
            PartyBoard { mover: self.next_colour() as u8, ..self.board.stepped(grid, step) }
        };
        let counts = self.is_party || self.mover() == Colour::Blue;
        Ok(Self { board, move_number: self.move_number.saturating_add(counts.into()), ..*self })
    }

    pub(crate) fn must_pass(&self) -> bool {
        self.targets(self.mover()).is_empty()
    }

    pub(crate) fn check(&self, mv: Move) -> Result<(), MoveError> {
        if self.ending().is_some() {
            return Err(MoveError::GameOver);
        }
        let (ours, tiling) = (self.pieces(self.mover()), self.tiling());
        let is_free = |square| self.empty().contains(square);
        let legal = match mv {
            Move::Clone { to } => is_free(to) && !(tiling.neighbours(to) & ours).is_empty(),
            Move::Jump { from, to } => is_free(to) && (tiling.jumps(to) & ours).contains(from),
            Move::Pass => self.must_pass(),
        };
        if legal { Ok(()) } else { Err(MoveError::Illegal(mv)) }
    }
}
