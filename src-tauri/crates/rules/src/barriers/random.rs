use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;

use crate::{Cell, Layout, Position, Size, Square, SquareSet};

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
        let is_first_image =
            |square: &Square| size.mirrored(*square).iter().next() == Some(*square);
        let mut candidates: Vec<Square> =
            Position::start(size).empty().iter().filter(is_first_image).collect();
        candidates.shuffle(&mut Pcg32::seed_from_u64(seed));

        let mut barriers = SquareSet::EMPTY;
        for square in candidates {
            let more = barriers | size.mirrored(square);
            let closer = more.len().abs_diff(wanted) <= barriers.len().abs_diff(wanted);
            if closer && leaves_one_region(size, more) {
                barriers = more;
            }
        }
        Position::start_among(size, barriers)
    }
}

impl Position {
    /// Whether it is a start of the kind that the game itself deals: the corners, and not too many
    /// barriers, which are mirrored both ways and wall nothing off. Or it is the classic hexagon.
    pub fn is_fair_start(&self) -> bool {
        let size = self.size();
        let barriers: SquareSet =
            size.squares().filter(|&it| self.cell(it) == Cell::Barrier).collect();
        // Barriers come up to four at a time, so a draw may round up by two.
        let most = (size.area() * u32::from(Density::MAX_PERCENT)).div_ceil(100) + 2;
        let is_mirrored = barriers.iter().all(|it| (size.mirrored(it) - barriers).is_empty());
        *self == Self::start_among(size, barriers)
            && barriers.len() <= most
            && (is_mirrored || *self == Layout::CLASSIC.start())
            && leaves_one_region(size, barriers)
    }
}

fn leaves_one_region(size: Size, barriers: SquareSet) -> bool {
    let free = size.squares().collect::<SquareSet>() - barriers;
    let mut region: SquareSet = free.iter().take(1).collect();
    loop {
        let grown = size.tiling().grown(region) & free;
        if grown == region {
            return region == free;
        }
        region = grown;
    }
}
