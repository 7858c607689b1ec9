//! The shapes that a board can have.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::bits::MAX_SIDE;
use crate::{Side, Square, SquareSet, Tiling};

/// A board's outline and tiling. A hexagon lies in a square frame, and takes the squares whose file
/// and rank differ by less than its side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, TS)]
pub struct Size {
    width: u8,
    height: u8,
    tiling: Tiling,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize, TS)]
pub struct SizeError {
    width: usize,
    height: usize,
    tiling: Tiling,
}

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rule = match self.tiling {
            Tiling::Squares => "each must be from 5 to 10",
            Tiling::Hexagons => "a hexagon must be 5, 7 or 9 both ways",
        };
        write!(f, "the board is {} wide and {} high, but {rule}", self.width, self.height)
    }
}

impl Size {
    pub const MIN: u8 = 5;
    pub const MAX: u8 = MAX_SIDE;
    pub const STANDARD: Self = Self { width: 7, height: 7, tiling: Tiling::Squares };
    pub const STANDARD_HEXAGON: Self = Self { width: 9, height: 9, tiling: Tiling::Hexagons };

    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        Self::tiled(Tiling::Squares, width, height)
    }

    /// The width and height are the frame's.
    pub fn tiled(tiling: Tiling, width: usize, height: usize) -> Result<Self, SizeError> {
        let side = |n: usize| u8::try_from(n).ok().filter(|n| (Self::MIN..=Self::MAX).contains(n));
        let fits = tiling == Tiling::Squares || width == height && width % 2 == 1;
        match (side(width), side(height)) {
            (Some(width), Some(height)) if fits => Ok(Self { width, height, tiling }),
            _ => Err(SizeError { width, height, tiling }),
        }
    }

    /// With 3, 4 or 5 cells along each side.
    pub fn hexagon(side: u8) -> Result<Self, SizeError> {
        let across = (2 * usize::from(side)).saturating_sub(1);
        Self::tiled(Tiling::Hexagons, across, across)
    }

    /// The 36 rectangles, then the 3 hexagons.
    pub fn all() -> impl Iterator<Item = Self> {
        Tiling::BOTH.into_iter().flat_map(Self::all_of)
    }

    pub fn all_of(tiling: Tiling) -> impl Iterator<Item = Self> {
        let sides = || usize::from(Self::MIN)..=usize::from(Self::MAX);
        let of_width = move |width| sides().flat_map(move |it| Self::tiled(tiling, width, it));
        sides().flat_map(of_width)
    }

    pub fn width(self) -> u8 {
        self.width
    }

    pub fn height(self) -> u8 {
        self.height
    }

    pub fn tiling(self) -> Tiling {
        self.tiling
    }

    /// The cells along a side, if it is a hexagon.
    pub fn hexagon_side(self) -> Option<u8> {
        (self.tiling == Tiling::Hexagons).then_some(self.width.div_ceil(2))
    }

    /// The number of squares on the board.
    pub fn area(self) -> u32 {
        let cut_off = self.hexagon_side().map_or(0, |side| side * (side - 1));
        u32::from(self.width * self.height - cut_off)
    }

    /// The squares of the frame in reading order: the top row first, each row from the left.
    pub fn frame(self) -> impl Iterator<Item = Square> {
        let row = move |rank| (0..self.width).map(move |file| Square::at(file, rank));
        (0..self.height).rev().flat_map(row)
    }

    /// Those of them that are on the board.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        self.frame().filter(move |&square| self.holds(square))
    }

    pub fn holds(self, square: Square) -> bool {
        let (file, rank) = (square.file(), square.rank());
        let in_hexagon = self.hexagon_side().is_none_or(|side| file.abs_diff(rank) < side);
        file < self.width && rank < self.height && in_hexagon
    }

    /// Where a side's pieces start.
    pub(crate) fn corners(self, side: Side) -> SquareSet {
        let (right, top, middle) = (self.width - 1, self.height - 1, self.width / 2);
        let corners: &[_] = match (self.tiling, side) {
            (Tiling::Squares, Side::Red) => &[(0, top), (right, 0)],
            (Tiling::Squares, Side::Blue) => &[(0, 0), (right, top)],
            (Tiling::Hexagons, Side::Red) => &[(0, 0), (right, middle), (middle, top)],
            (Tiling::Hexagons, Side::Blue) => &[(middle, 0), (right, top), (0, middle)],
        };
        corners.iter().map(|&(file, rank)| Square::at(file, rank)).collect()
    }

    /// A square of the board with its mirror images: one, two or four squares.
    pub(crate) fn mirrored(self, square: Square) -> SquareSet {
        let (file, rank, middle) = (square.file(), square.rank(), self.width / 2);
        let (far_file, far_rank) = (self.width - 1 - file, self.height - 1 - rank);
        let (across, down) = match self.tiling {
            Tiling::Squares => (rank, far_rank),
            // Each file is drawn half a cell lower than the one before.
            Tiling::Hexagons => (rank + middle - file, file + middle - rank),
        };
        [(file, rank), (far_file, across), (file, down), (far_file, far_rank)]
            .into_iter()
            .map(|(file, rank)| Square::at(file, rank))
            .collect()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.hexagon_side() {
            Some(side) => write!(f, "a hexagon of side {side}"),
            None => write!(f, "{}×{}", self.width, self.height),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeTextError {
    #[error("give a size such as 8x6, or a hexagon from hex3 to hex5")]
    Unreadable,
    #[error(transparent)]
    Size(#[from] SizeError),
}

/// `7`, `9x10`, or a hexagon by its side, as `hex5`.
impl FromStr for Size {
    type Err = SizeTextError;

    fn from_str(text: &str) -> Result<Self, SizeTextError> {
        let text = text.to_lowercase();
        if let Some(side) = text.strip_prefix("hex") {
            let size = side.parse().ok().and_then(|side| Self::hexagon(side).ok());
            return size.ok_or(SizeTextError::Unreadable);
        }
        let (width, height) = text.split_once(['x', '×']).unwrap_or((&text, &text));
        let number = |text: &str| text.trim().parse().or(Err(SizeTextError::Unreadable));
        Ok(Self::new(number(width)?, number(height)?)?)
    }
}
