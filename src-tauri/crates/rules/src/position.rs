//! A position, checked, on any board.

use std::cmp::Ordering;

use crate::bits::{Board, Grid, Word};
use crate::{Ending, Move, MoveError, Outcome, Side, Size, Square, SquareSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Piece(Side),
    Barrier,
}

/// `Display` writes the FEN and `FromStr` reads it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    size: Size,
    board: Board<u128>,
    turn: Side,
    move_number: u32,
}

impl Position {
    /// The start of a game without barriers.
    pub fn start(size: Size) -> Self {
        Self::start_among(size, SquareSet::EMPTY)
    }

    pub(crate) fn start_among(size: Size, barriers: SquareSet) -> Self {
        let (right, top) = (size.width() - 1, size.height() - 1);
        let cell = |square: Square| match (square.file(), square.rank()) {
            corner if corner == (0, top) || corner == (right, 0) => Cell::Piece(Side::Red),
            corner if corner == (0, 0) || corner == (right, top) => Cell::Piece(Side::Blue),
            _ if barriers.contains(square) => Cell::Barrier,
            _ => Cell::Empty,
        };
        Self::new(size, size.squares().map(cell), Side::Red, 0, 1)
    }

    /// `None` unless there is a cell for each square, in reading order.
    pub fn from_cells(size: Size, cells: &[Cell], turn: Side) -> Option<Self> {
        let fits = cells.len() == size.area() as usize;
        fits.then(|| Self::new(size, cells.iter().copied(), turn, 0, 1))
    }

    /// The same pieces and barriers, before any move has been counted.
    pub fn as_start(&self, turn: Side) -> Self {
        Self::new(self.size(), self.size().squares().map(|square| self.cell(square)), turn, 0, 1)
    }

    /// `cells` are in reading order.
    pub(crate) fn new(
        size: Size,
        cells: impl IntoIterator<Item = Cell>,
        turn: Side,
        plies_since_clone: u32,
        move_number: u32,
    ) -> Self {
        let mut board = Board { us: 0, them: 0, empty: 0, plies_since_clone };
        for (square, cell) in size.squares().zip(cells) {
            let bit = SquareSet::from(square).0;
            match cell {
                Cell::Piece(side) if side == turn => board.us |= bit,
                Cell::Piece(_) => board.them |= bit,
                Cell::Empty => board.empty |= bit,
                Cell::Barrier => {}
            }
        }
        Self { size, board, turn, move_number }
    }

    /// The same but for these squares, or those of them that are on the board.
    #[must_use]
    pub fn with(&self, squares: SquareSet, cell: Cell) -> Self {
        let content = |square| if squares.contains(square) { cell } else { self.cell(square) };
        let cells = self.size.squares().map(content);
        Self::new(self.size, cells, self.turn, self.plies_since_clone(), self.move_number)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn turn(&self) -> Side {
        self.turn
    }

    pub fn plies_since_clone(&self) -> u32 {
        self.board.plies_since_clone
    }

    pub fn move_number(&self) -> u32 {
        self.move_number
    }

    pub fn pieces(&self, side: Side) -> SquareSet {
        SquareSet(if side == self.turn { self.board.us } else { self.board.them })
    }

    pub fn empty(&self) -> SquareSet {
        SquareSet(self.board.empty)
    }

    /// A square off the board counts as a barrier.
    pub fn cell(&self, square: Square) -> Cell {
        match Side::BOTH.into_iter().find(|&side| self.pieces(side).contains(square)) {
            Some(side) => Cell::Piece(side),
            None if self.empty().contains(square) => Cell::Empty,
            None => Cell::Barrier,
        }
    }

    /// The empty squares that `side` could clone or jump to if it were to move.
    pub fn targets(&self, side: Side) -> SquareSet {
        self.pieces(side).grown().grown() & self.empty()
    }

    /// The pieces that the side to move would convert by landing on `to`.
    pub fn captures(&self, to: Square) -> SquareSet {
        to.neighbours() & self.pieces(!self.turn)
    }

    /// By how many pieces a legal move improves the mover's lead.
    pub fn gain(&self, mv: Move) -> u32 {
        let captures = mv.to().map_or(0, |to| self.captures(to).len());
        2 * captures + u32::from(matches!(mv, Move::Clone { .. }))
    }

    /// `None` while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        let ending = self.board.ending(Grid::wide())?;
        let winner = match self.board.lead().cmp(&0) {
            _ if ending == Ending::NoClones => None,
            Ordering::Greater => Some(self.turn),
            Ordering::Less => Some(!self.turn),
            Ordering::Equal => None,
        };
        Some(Outcome { winner, ending })
    }

    /// The clones, then the jumps; or the pass alone; or nothing once the game is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        let (grid, mut moves) = (Grid::wide(), Vec::new());
        if self.outcome().is_none() {
            self.board.for_each_step(grid, |step| moves.push(grid.to_move(step)));
            if moves.is_empty() {
                moves.push(Move::Pass);
            }
        }
        moves
    }

    pub fn play(&self, mv: Move) -> Result<Self, MoveError> {
        self.check(mv)?;
        let grid = Grid::wide();
        Ok(Self {
            size: self.size,
            board: self.board.after(grid, grid.to_step(mv)),
            turn: !self.turn,
            move_number: self.move_number.saturating_add(u32::from(self.turn == Side::Blue)),
        })
    }

    pub(crate) fn must_pass(&self) -> bool {
        !self.board.targets(Grid::wide()).any()
    }

    pub(crate) fn check(&self, mv: Move) -> Result<(), MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        let (ours, empty) = (self.pieces(self.turn), self.empty());
        let legal = match mv {
            Move::Clone { to } => (ours.grown() & empty).contains(to),
            Move::Jump { from, to } => ours.contains(from) && (from.jumps() & empty).contains(to),
            Move::Pass => self.must_pass(),
        };
        if legal { Ok(()) } else { Err(MoveError::Illegal(mv)) }
    }
}
