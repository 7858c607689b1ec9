//! The choice of tiling that the learning commands share.

use ataxx_rules::Tiling;
use clap::Args;

#[derive(Args)]
pub(crate) struct Boards {
    /// For hexagons in place of squares. A file of weights or a model brings its own tiling
    #[arg(long)]
    hexagons: bool,
}

impl Boards {
    pub(crate) fn tiling(&self) -> Tiling {
        if self.hexagons { Tiling::Hexagons } else { Tiling::Squares }
    }
}
