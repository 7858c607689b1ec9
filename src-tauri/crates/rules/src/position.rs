//! A position, checked, on any board.

use std::cmp::Ordering;

use crate::bits::{Board, Grid, Word};
use crate::{Ending, Move, MoveError, Outcome, Side, Size, Square, SquareSet, Tiling};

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
        let owner = |square| Side::BOTH.into_iter().find(|&it| size.corners(it).contains(square));
        let cell = |square: Square| match owner(square) {
            Some(side) => Cell::Piece(side),
            None if barriers.contains(square) => Cell::Barrier,
            None => Cell::Empty,
        };
        Self::new(size, size.frame().map(cell), Side::Red, 0, 1)
    }

    /// `None` unless there is a cell for each square of the frame, in reading order.
    pub fn from_cells(size: Size, cells: &[Cell], turn: Side) -> Option<Self> {
        let fits = cells.len() == size.frame().count();
        fits.then(|| Self::new(size, cells.iter().copied(), turn, 0, 1))
    }

    /// The same pieces and barriers, before any move has been counted.
    pub fn as_start(&self, turn: Side) -> Self {
        Self::new(self.size(), self.cells(), turn, 0, 1)
    }

    /// `cells` fill the frame in reading order. Those off the board become barriers.
    pub(crate) fn new(
        size: Size,
        cells: impl IntoIterator<Item = Cell>,
        turn: Side,
        plies_since_clone: u32,
        move_number: u32,
    ) -> Self {
        let mut board = Board { us: 0, them: 0, empty: 0, plies_since_clone };
        for (square, cell) in size.frame().zip(cells).filter(|&(square, _)| size.holds(square)) {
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
        let cells = self.size.frame().map(content);
        Self::new(self.size, cells, self.turn, self.plies_since_clone(), self.move_number)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn tiling(&self) -> Tiling {
        self.size.tiling()
    }

    fn grid(&self) -> &'static Grid<u128> {
        Grid::wide(self.tiling())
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

    /// Those of the frame, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.size.frame().map(|square| self.cell(square))
    }

    /// The empty squares that `side` could clone or jump to if it were to move.
    pub fn targets(&self, side: Side) -> SquareSet {
        SquareSet(self.grid().reach(self.pieces(side).0)) & self.empty()
    }

    /// The pieces that the side to move would convert by landing on `to`.
    pub fn captures(&self, to: Square) -> SquareSet {
        self.tiling().neighbours(to) & self.pieces(!self.turn)
    }

    /// By how many pieces a legal move improves the mover's lead.
    pub fn gain(&self, mv: Move) -> u32 {
        let captures = mv.to().map_or(0, |to| self.captures(to).len());
        2 * captures + u32::from(matches!(mv, Move::Clone { .. }))
    }

    /// `None` while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        let ending = self.board.ending(self.grid())?;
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
        let (grid, mut moves) = (self.grid(), Vec::new());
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
        let grid = self.grid();
        Ok(Self {
            size: self.size,
            board: self.board.after(grid, grid.to_step(mv)),
            turn: !self.turn,
            move_number: self.move_number.saturating_add(u32::from(self.turn == Side::Blue)),
        })
    }

    pub(crate) fn must_pass(&self) -> bool {
        !self.board.targets(self.grid()).any()
    }

    pub(crate) fn check(&self, mv: Move) -> Result<(), MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        let (ours, tiling) = (self.pieces(self.turn), self.tiling());
        let is_free = |square| self.empty().contains(square);
        let legal = match mv {
            Move::Clone { to } => is_free(to) && !(tiling.neighbours(to) & ours).is_empty(),
            Move::Jump { from, to } => is_free(to) && (tiling.jumps(to) & ours).contains(from),
            Move::Pass => self.must_pass(),
        };
        if legal { Ok(()) } else { Err(MoveError::Illegal(mv)) }
    }
}
