//! Board sizes, squares and sets of squares.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::bits::{Grid, MAX_SIDE, Word};

/// The width and height of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize, TS)]
#[error("the board is {width} wide and {height} high, but each must be from 5 to 10")]
pub struct SizeError {
    width: usize,
    height: usize,
}

impl Size {
    pub const MIN: u8 = 5;
    pub const MAX: u8 = MAX_SIDE;
    pub const STANDARD: Self = Self { width: 7, height: 7 };

    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        let side = |n: usize| u8::try_from(n).ok().filter(|n| (Self::MIN..=Self::MAX).contains(n));
        match (side(width), side(height)) {
            (Some(width), Some(height)) => Ok(Self { width, height }),
            _ => Err(SizeError { width, height }),
        }
    }

    /// All 36 shapes.
    pub fn all() -> impl Iterator<Item = Self> {
        let sides = || Self::MIN..=Self::MAX;
        sides().flat_map(move |width| sides().map(move |height| Self { width, height }))
    }

    pub fn width(self) -> u8 {
        self.width
    }

    pub fn height(self) -> u8 {
        self.height
    }

    pub fn area(self) -> u32 {
        u32::from(self.width) * u32::from(self.height)
    }

    /// The squares in reading order: the top row first, each row from the left.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let row = move |rank| (0..self.width).map(move |file| Square::at(file, rank));
        (0..self.height).rev().flat_map(row)
    }

    /// A square with its mirror images: one, two or four squares.
    pub(crate) fn mirrored(self, square: Square) -> SquareSet {
        let (file, rank) = (square.file(), square.rank());
        let (far_file, far_rank) = (self.width - 1 - file, self.height - 1 - rank);
        [(file, rank), (far_file, rank), (file, far_rank), (far_file, far_rank)]
            .into_iter()
            .map(|(file, rank)| Square::at(file, rank))
            .collect()
    }
}

/// A square, from `a1` at the bottom left to `j10`. It is the same square on every board.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, TS)]
#[ts(type = "string")]
pub struct Square(u8);

impl Square {
    /// Files and ranks count from zero.
    pub fn new(file: u8, rank: u8) -> Option<Self> {
        (file < Size::MAX && rank < Size::MAX).then(|| Self::at(file, rank))
    }

    pub(crate) fn at(file: u8, rank: u8) -> Self {
        Self(rank * Size::MAX + file)
    }

    pub fn file(self) -> u8 {
        self.0 % Size::MAX
    }

    pub fn rank(self) -> u8 {
        self.0 / Size::MAX
    }

    /// The squares one step away, on the largest board.
    pub fn neighbours(self) -> SquareSet {
        SquareSet(Grid::wide().neighbours(self.0))
    }

    /// The squares exactly two steps away, on the largest board.
    pub fn jumps(self) -> SquareSet {
        SquareSet(Grid::wide().jumps(self.0))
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

    /// These squares and their neighbours.
    pub(crate) fn grown(self) -> Self {
        Self(Grid::wide().grow(self.0))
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
