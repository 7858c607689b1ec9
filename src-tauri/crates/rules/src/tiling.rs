use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::bits::Grid;
use crate::{Square, SquareSet};

/// What a board is made of, which decides what touches what. Either kind of cell is a [`Square`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Tiling {
    #[default]
    Squares,
    /// As squares, but without the neighbours at the top left and the bottom right.
    Hexagons,
}

impl Tiling {
    pub const BOTH: [Self; 2] = [Self::Squares, Self::Hexagons];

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
