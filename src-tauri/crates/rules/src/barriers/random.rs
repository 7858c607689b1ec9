use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;

use crate::{Cell, Position, Size, Square, SquareSet};

/// The share of a board that random barriers cover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Density(u8);

impl Density {
    pub const MAX_PERCENT: u8 = 33;

    pub fn new(percent: u8) -> Option<Self> {
        (percent <= Self::MAX_PERCENT).then_some(Self(percent))
    }

    /// Draws a start position. A seed gives the same one on every device.
    pub fn start(self, size: Size, seed: u64) -> Position {
        let wanted = (size.area() * u32::from(self.0)).div_ceil(100);
        let in_quarter =
            |square: &Square| square.file() * 2 < size.width() && square.rank() * 2 < size.height();
        let mut candidates: Vec<Square> =
            Position::start(size).empty().iter().filter(in_quarter).collect();
        candidates.shuffle(&mut Pcg32::seed_from_u64(seed));

        let board: SquareSet = size.squares().collect();
        let mut barriers = SquareSet::EMPTY;
        for square in candidates {
            let more = barriers | size.mirrored(square);
            let closer = more.len().abs_diff(wanted) <= barriers.len().abs_diff(wanted);
            if closer && is_one_region(board - more) {
                barriers = more;
            }
        }
        Position::start_among(size, barriers)
    }
}

impl Position {
    /// Whether it is a start of the kind that the game itself deals: the four corners, and not too
    /// many barriers, which are mirrored both ways and wall nothing off.
    pub fn is_fair_start(&self) -> bool {
        let size = self.size();
        let barriers: SquareSet =
            size.squares().filter(|&it| self.cell(it) == Cell::Barrier).collect();
        // Barriers come up to four at a time, so a draw may round up by two.
        let most = (size.area() * u32::from(Density::MAX_PERCENT)).div_ceil(100) + 2;
        *self == Self::start_among(size, barriers)
            && barriers.len() <= most
            && barriers.iter().all(|square| (size.mirrored(square) - barriers).is_empty())
            && is_one_region(size.squares().collect::<SquareSet>() - barriers)
    }
}

fn is_one_region(free: SquareSet) -> bool {
    let mut region: SquareSet = free.iter().take(1).collect();
    loop {
        let grown = region.grown() & free;
        if grown == region {
            return region == free;
        }
        region = grown;
    }
}
