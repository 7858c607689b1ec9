//! Squares and sets of squares.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};
use std::str::FromStr;

use ts_rs::TS;

use crate::Tiling;
use crate::bits::{Grid, MAX_SIDE, Word};

/// A square, from `a1` at the bottom left to `j10`. It is the same square on every board.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, TS)]
#[ts(type = "string")]
pub struct Square(u8);

impl Square {
    /// Files and ranks count from zero.
    pub fn new(file: u8, rank: u8) -> Option<Self> {
        (file < MAX_SIDE && rank < MAX_SIDE).then(|| Self::at(file, rank))
    }

    pub(crate) fn at(file: u8, rank: u8) -> Self {
        Self(rank * MAX_SIDE + file)
    }

    pub fn file(self) -> u8 {
        self.0 % MAX_SIDE
    }

    pub fn rank(self) -> u8 {
        self.0 / MAX_SIDE
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a square is written from a1 to j10")]
pub struct SquareError;

impl FromStr for Square {
    type Err = SquareError;

    fn from_str(text: &str) -> Result<Self, SquareError> {
        let (letter, rank) = match *text.as_bytes() {
            [letter, digit @ b'1'..=b'9'] => (letter, digit - b'1'),
            [letter, b'1', b'0'] => (letter, 9),
            _ => return Err(SquareError),
        };
        let file = letter.to_ascii_lowercase().wrapping_sub(b'a');
        Self::new(file, rank).ok_or(SquareError)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct SquareSet(pub(crate) u128);

impl SquareSet {
    pub const EMPTY: Self = Self(0);

    pub fn contains(self, square: Square) -> bool {
        !(self & square.into()).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub fn len(self) -> u32 {
        self.0.count()
    }

    pub fn iter(self) -> impl Iterator<Item = Square> {
        self.0.bits().map(Square)
    }
}

impl From<Square> for SquareSet {
    fn from(square: Square) -> Self {
        Self(u128::bit(square.0))
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | square.into())
    }
}

impl BitAnd for SquareSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for SquareSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for SquareSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Debug for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl Tiling {
    /// The squares one step away, on the largest frame.
    pub fn neighbours(self, square: Square) -> SquareSet {
        let grid = Grid::wide(self);
        SquareSet(grid.neighbours(grid.index(square)))
    }

    /// The squares exactly two steps away, on the largest frame.
    pub fn jumps(self, square: Square) -> SquareSet {
        let grid = Grid::wide(self);
        SquareSet(grid.jumps(grid.index(square)))
    }

    /// These squares and their neighbours.
    pub(crate) fn grown(self, squares: SquareSet) -> SquareSet {
        SquareSet(Grid::wide(self).grow(squares.0))
    }

    /// Between the centres, as they are drawn.
    pub fn distance_squared(self, a: Square, b: Square) -> i32 {
        let files = i32::from(a.file()) - i32::from(b.file());
        let ranks = i32::from(a.rank()) - i32::from(b.rank());
        files * files + ranks * ranks - if self == Self::Hexagons { files * ranks } else { 0 }
    }
}

impl<W: Word> Grid<W> {
    /// The squares must lie on the board.
    pub fn word(&self, squares: SquareSet) -> W {
        squares.iter().fold(W::NONE, |word, square| word | W::bit(self.index(square)))
    }

    pub(crate) fn index(&self, square: Square) -> u8 {
        square.rank() * self.width() + square.file()
    }

    pub(crate) fn square(&self, index: u8) -> Square {
        Square::at(index % self.width(), index / self.width())
    }
}
