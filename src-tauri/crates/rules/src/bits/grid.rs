use std::sync::LazyLock;

use super::Word;
use crate::Tiling;

pub(crate) const MAX_SIDE: u8 = 10;
/// One entry for each bit of the widest word, so that look-ups need no bounds check.
const TABLE_LEN: usize = 128;

/// How squares map to the bits of a word: row by row from `a1`, without padding.
pub struct Grid<W> {
    tiling: Tiling,
    width: u8,
    all: W,
    not_first_file: W,
    not_last_file: W,
    neighbours: [W; TABLE_LEN],
    jumps: [W; TABLE_LEN],
}

impl Grid<u128> {
    /// The largest board. A smaller one lies in its bottom-left corner, with barriers around.
    #[inline]
    pub fn wide(tiling: Tiling) -> &'static Self {
        static WIDE: LazyLock<[Grid<u128>; 2]> =
            LazyLock::new(|| Tiling::BOTH.map(|tiling| Grid::new(tiling, MAX_SIDE, MAX_SIDE)));
        &WIDE[tiling as usize]
    }
}

impl<W: Word> Grid<W> {
    pub(crate) fn new(tiling: Tiling, width: u8, height: u8) -> Self {
        let indices = || 0..width * height;
        let union = |set: W, index: u8| set | W::bit(index);
        let without_file = |file| indices().filter(|i| i % width != file).fold(W::NONE, union);
        let mut grid = Self {
            tiling,
            width,
            all: indices().fold(W::NONE, union),
            not_first_file: without_file(0),
            not_last_file: without_file(width - 1),
            neighbours: [W::NONE; TABLE_LEN],
            jumps: [W::NONE; TABLE_LEN],
        };
        for index in indices() {
            let block = grid.grow(W::bit(index));
            grid.neighbours[usize::from(index)] = block ^ W::bit(index);
            grid.jumps[usize::from(index)] = grid.grow(block) ^ block;
        }
        grid
    }

    #[inline(always)]
    pub fn width(&self) -> u8 {
        self.width
    }

    #[inline(always)]
    pub fn tiling(&self) -> Tiling {
        self.tiling
    }

    /// These squares and their neighbours.
    #[inline(always)]
    pub fn grow(&self, set: W) -> W {
        let (right, left) = ((set & self.not_last_file) << 1, (set & self.not_first_file) >> 1);
        let row = set | right | left;
        let (rising, falling) = match self.tiling {
            Tiling::Squares => (row, row),
            Tiling::Hexagons => (set | right, set | left),
        };
        // The mask changes nothing, but tells the compiler that a `u128` shift is a short one.
        let width = self.width & 15;
        (row | rising << width | falling >> width) & self.all
    }

    /// The squares within two steps of these.
    #[inline(always)]
    pub fn reach(&self, set: W) -> W {
        self.grow(self.grow(set))
    }

    #[inline(always)]
    pub fn neighbours(&self, index: u8) -> W {
        self.neighbours[usize::from(index) % TABLE_LEN]
    }

    #[inline(always)]
    pub fn jumps(&self, index: u8) -> W {
        self.jumps[usize::from(index) % TABLE_LEN]
    }
}
