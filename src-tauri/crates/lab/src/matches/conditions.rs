//! What the games of a match or a tuning run have in common.

use std::path::PathBuf;

use anyhow::{Context, Result};
use ataxx_rules::Density;
use clap::Args;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::entrant::Pace;
use super::openings::{Board, Openings};
use super::referee::{self, Seat, Verdict};

#[derive(Args)]
pub(super) struct Conditions {
    /// A clock and increment in milliseconds, or in nodes as 200000+2000nodes; or for each move: 20ms, 5000nodes, 6plies
    #[arg(long, default_value = "1000+10")]
    pub(super) pace: Pace,
    /// End a game once both players' scores are beyond this for the same side
    #[arg(long, value_name = "SCORE")]
    adjudicate: Option<i32>,
    /// A file of FENs, in place of random balanced openings
    #[arg(long, value_name = "FILE", conflicts_with_all = ["board", "barriers", "plies", "padded"])]
    openings: Option<PathBuf>,
    /// all, a size such as 9x10 or hex5, a layout's name or a FEN
    #[arg(long, default_value = "7x7", allow_hyphen_values = true)]
    board: Board,
    /// The share of random barriers on a board that is given by its size
    #[arg(long, value_name = "PERCENT", default_value_t = 0)]
    barriers: u8,
    /// The length of a random opening
    #[arg(long, default_value_t = 4)]
    plies: u8,
    /// Fill a smaller board out to 7×7 with barriers
    #[arg(long)]
    padded: bool,
    #[arg(long, default_value_t = 1)]
    pub(super) seed: u64,
}

impl Conditions {
    pub(super) fn openings(&self) -> Result<Openings> {
        if let Some(path) = &self.openings {
            return Openings::read(path, self.seed);
        }
        let barriers = Density::new(self.barriers)
            .with_context(|| format!("--barriers is at most {}", Density::MAX_PERCENT))?;
        Ok(Openings::Random { board: self.board, barriers, plies: self.plies, padded: self.padded })
    }

    /// The game in which the first player is red, then the one in which it is blue.
    pub(super) fn play_pair<'a>(
        &self,
        [first, second]: [&mut Seat<'a>; 2],
        openings: &Openings,
        pair: usize,
    ) -> Result<[Verdict; 2]> {
        let rng = &mut Pcg32::seed_from_u64(self.seed.rotate_left(32) ^ pair as u64);
        let start = openings.get(pair, rng)?;
        Ok([
            referee::play([first, second], start, rng.random(), self.adjudicate)?,
            referee::play([second, first], start, rng.random(), self.adjudicate)?,
        ])
    }
}
