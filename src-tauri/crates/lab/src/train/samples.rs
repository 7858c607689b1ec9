//! Turns self-play games into positions with the value and the move to learn.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use ataxx_engine::{expected_points, plies_to_end};
use ataxx_rules::bitboard::{Board, Grid, Step};
use ataxx_rules::{Position, Size, Tiling};

use super::vector::sigmoid;
use crate::output;
use crate::selfplay::record::{self, Game};

/// TD(λ): a position's value is this much the next one's, and for the rest its own search's.
const LAMBDA: f32 = 0.7;
/// The logit of the narrowest win, and what owning the whole board adds. The margin gives the
/// engine something to play for when the game is already won.
const WIN: f32 = 5.0;
const WIN_BY_MARGIN: f32 = 3.0;
/// Beyond this the nearing draw shapes the score, and the network can't see that.
const MAX_PLIES_SINCE_CLONE: u32 = 24;
/// One game in this many is kept out of training, to measure it by.
const HELD_OUT: usize = 100;

#[derive(Clone, Copy)]
pub(crate) struct Sample {
    /// On [`Grid::wide`].
    pub(super) board: Board<u128>,
    pub(super) size: Size,
    pub(super) best: Step,
    /// The points that the side to move can expect.
    pub(super) value: f32,
}

#[derive(Default)]
pub(crate) struct Samples {
    pub(crate) training: Vec<Sample>,
    pub(crate) held_out: Vec<Sample>,
}

impl Samples {
    pub(crate) fn read(shards: &[PathBuf], tiling: Tiling) -> Result<Self> {
        let (mut samples, mut games) = (Self::default(), 0);
        for shard in output::progress_bar("reading", shards.len() as u64).wrap_iter(shards.iter()) {
            record::for_each_game(shard, |game| {
                ensure!(game.start.tiling() == tiling, "the model is for another tiling");
                games += 1;
                let held_out = games % HELD_OUT == 0;
                add(&game, if held_out { &mut samples.held_out } else { &mut samples.training })
            })?;
        }
        ensure!(!samples.training.is_empty(), "the shards hold no positions");
        Ok(samples)
    }
}

fn add(game: &Game, samples: &mut Vec<Sample>) -> Result<()> {
    let (mut positions, mut end) = (Vec::with_capacity(game.plies.len()), game.start);
    for ply in &game.plies {
        positions.push(end);
        if ply.best != ply.played {
            end.play(ply.best)?;
        }
        end = end.play(ply.played)?;
    }
    let mut next = value_of_end(&end);
    for (position, ply) in positions.iter().zip(&game.plies).rev() {
        let searched = match plies_to_end(ply.score) {
            Some(_) => sigmoid(ply.score.signum() as f32 * (WIN + WIN_BY_MARGIN * margin(&end))),
            None => expected_points(ply.score) as f32,
        };
        // What follows a random move says nothing of the position before it.
        let value = match next.filter(|_| ply.played == ply.best) {
            Some(next) => LAMBDA * (1.0 - next) + (1.0 - LAMBDA) * searched,
            None => searched,
        };
        next = Some(value);
        if position.plies_since_clone() <= MAX_PLIES_SINCE_CLONE {
            let grid = Grid::wide(position.tiling());
            let (board, best) = (Board::new(grid, position), grid.to_step(ply.best));
            samples.push(Sample { board, size: position.size(), best, value });
        }
    }
    Ok(())
}

/// `None` for a game that was cut off.
fn value_of_end(end: &Position) -> Option<f32> {
    let outcome = end.outcome()?;
    let sign = outcome.winner.map_or(0.0, |winner| if winner == end.turn() { 1.0 } else { -1.0 });
    Some(sigmoid(sign * (WIN + WIN_BY_MARGIN * margin(end))))
}

/// From 0 for equal numbers to 1 for a wipe-out.
fn margin(position: &Position) -> f32 {
    let [ours, theirs] =
        [position.turn(), !position.turn()].map(|side| position.pieces(side).len());
    ours.abs_diff(theirs) as f32 / (ours + theirs).max(1) as f32
}
