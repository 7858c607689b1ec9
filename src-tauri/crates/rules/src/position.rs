//! A position that is known to have two players, as the engine, the coach and nearby play need.

use std::cmp::Ordering;
use std::ops::Deref;

use crate::any_position::Turn;
use crate::{AnyPosition, Cell, Ending, Move, MoveError, Outcome, Side, Size, Square, SquareSet};

/// `Display` writes the FEN and `FromStr` reads it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position(AnyPosition);

impl Deref for Position {
    type Target = AnyPosition;

    fn deref(&self) -> &AnyPosition {
        &self.0
    }
}

impl From<Position> for AnyPosition {
    fn from(position: Position) -> Self {
        position.0
    }
}

impl AnyPosition {
    /// `None` for a party.
    pub fn of_two(&self) -> Option<Position> {
        (!self.is_party()).then_some(Position(*self))
    }
}

impl Position {
    /// The start of a game without barriers.
    pub fn start(size: Size) -> Self {
        Self::start_among(size, SquareSet::EMPTY)
    }

    pub(crate) fn start_among(size: Size, barriers: SquareSet) -> Self {
        let owner = |square| Side::BOTH.into_iter().find(|&it| size.corners(it).contains(square));
        let cell = |square: Square| match owner(square) {
            Some(side) => Cell::Piece(side.into()),
            None if barriers.contains(square) => Cell::Barrier,
            None => Cell::Empty,
        };
        Self::new(size, size.frame().map(cell), Side::Red)
    }

    /// `None` unless there is a cell for each square of the frame, in reading order, and every
    /// piece is red or blue.
    pub fn from_cells(size: Size, cells: &[Cell], turn: Side) -> Option<Self> {
        let is_foreign = |cell: &Cell| matches!(cell, Cell::Piece(it) if it.side().is_none());
        let fits = cells.len() == size.frame().count() && !cells.iter().any(is_foreign);
        fits.then(|| Self::new(size, cells.iter().copied(), turn))
    }

    /// The same pieces and barriers, before any move has been counted.
    pub fn as_start(&self, turn: Side) -> Self {
        Self::new(self.size(), self.cells(), turn)
    }

    fn new(size: Size, cells: impl IntoIterator<Item = Cell>, turn: Side) -> Self {
        Self(AnyPosition::new(size, false, cells, Turn::first(turn.into())))
    }

    /// The same but for these squares, or those of them that are on the board.
    #[must_use]
    pub fn with(&self, squares: SquareSet, cell: Cell) -> Self {
        let content = |square| if squares.contains(square) { cell } else { self.cell(square) };
        let (plies_since_clone, move_number) = (self.plies_since_clone(), self.move_number());
        let turn = Turn { mover: self.mover(), plies_since_clone, move_number };
        Self(AnyPosition::new(self.size(), false, self.size().frame().map(content), turn))
    }

    pub fn turn(&self) -> Side {
        if self.mover() == Side::Red { Side::Red } else { Side::Blue }
    }

    /// `None` while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        let ending = self.ending()?;
        let winner = match self.pieces(Side::Red).len().cmp(&self.pieces(Side::Blue).len()) {
            _ if ending == Ending::NoClones => None,
            Ordering::Greater => Some(Side::Red),
            Ordering::Less => Some(Side::Blue),
            Ordering::Equal => None,
        };
        Some(Outcome { winner, ending })
    }

    pub fn play(&self, mv: Move) -> Result<Self, MoveError> {
        self.0.play(mv).map(Self)
    }
}
