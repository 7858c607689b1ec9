//! The learned evaluation: how good a position is, and how promising each move. No weight belongs
//! to a square or a board size. docs/engine.md describes the network.

pub mod cells;
pub mod features;
pub mod rings;
pub mod rows;
pub mod weights;

use ataxx_rules::Size;
use ataxx_rules::bitboard::{Board, Grid, Step, Word};
use cells::{Cells, MAX_CELLS};
use fearless_simd::prelude::*;
use fearless_simd::{i8x64, i16x32, i32x16};
use features::{Features, Pooled};
use weights::{HIDDEN, Heads, LANES, MAX_HIDDEN, MAX_LEAD, ONE, Phase, Row, SUM_ONE, Weights};

use crate::score::{LOGIT, MAX_ESTIMATE, Score};

/// What the network makes of a position, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Estimate {
    pub score: Score,
    /// How far the score is from the truth on average. At least 1.
    pub uncertainty: Score,
}

pub struct Evaluator<'a> {
    table: &'a [Row],
    heads: &'a Heads,
    cells: Cells,
    rows: [u32; MAX_CELLS],
    features: Box<Features>,
    phase: &'a Phase,
}

impl<'a> Evaluator<'a> {
    /// The weights must be for the board's tiling.
    pub fn new<W: Word>(weights: &'a Weights, size: Size, grid: &Grid<W>) -> Self {
        let (cells, features) = (Cells::new(size, grid), Box::default());
        let (table, heads) = (weights.rows(), weights.heads());
        Self { table, heads, cells, rows: [0; _], features, phase: &heads.phases[0] }
    }

    #[inline(always)]
    pub fn evaluate<S: Simd, W: Word>(
        &mut self,
        simd: S,
        grid: &Grid<W>,
        board: &Board<W>,
    ) -> Estimate {
        self.cells.classify(simd, grid, board, &mut self.rows);
        let pooled = self.features.compute(simd, &self.cells, &self.rows, self.table);
        let empty = board.empty.count() as usize;
        self.phase = &self.heads.phases[weights::phase(empty)];
        self.value(simd, &pooled, empty, board.lead())
    }

    #[inline(always)]
    fn value<S: Simd>(&self, simd: S, pooled: &Pooled, empty: usize, lead: i32) -> Estimate {
        let by_empty = &self.heads.by_empty[empty];
        let by_lead = &self.heads.by_lead[(lead.clamp(-MAX_LEAD, MAX_LEAD) + MAX_LEAD) as usize];
        let mut sums = [i32x16::splat(simd, 0); HIDDEN / 16];
        let pairs: [i32; LANES] = bytemuck::cast(*pooled);
        for (pair, weights) in pairs.into_iter().zip(&self.phase.hidden) {
            let pair: i16x32<S> = i32x16::splat(simd, pair).bitcast();
            for (sum, weights) in sums.iter_mut().zip(weights.as_flattened().as_chunks().0) {
                *sum += pair.pairwise_dot_product(i16x32::load_array_ref(simd, weights));
            }
        }
        let [mut output, mut uncertainty] = [i32x16::splat(simd, 0); 2];
        for (index, sum) in sums.into_iter().enumerate() {
            let sum = sum + sixteen(simd, by_empty, index) + sixteen(simd, by_lead, index);
            let hidden = (sum >> (SUM_ONE / ONE).ilog2()).max(0).min(MAX_HIDDEN);
            output += hidden * sixteen(simd, &self.phase.output, index);
            uncertainty += hidden * sixteen(simd, &self.phase.uncertainty, index);
        }
        let logit = output.reduce_sum().wrapping_add(self.phase.output_bias);
        let logarithm = uncertainty.reduce_sum().wrapping_add(self.phase.uncertainty_bias);
        Estimate {
            score: (logit / (SUM_ONE / LOGIT)).clamp(-MAX_ESTIMATE, MAX_ESTIMATE),
            uncertainty: power_of_two(logarithm),
        }
    }

    /// The logit of a step, in the position that was evaluated last.
    #[inline(always)]
    pub fn policy<S: Simd>(&self, simd: S, step: Step) -> i32 {
        match step {
            Step::PASS => 0,
            _ if step.is_clone() => self.landing(simd, step.to),
            _ => self.landing(simd, step.to) + self.leaving(simd, step.from),
        }
    }

    /// The logit of a clone to `square`.
    #[inline(always)]
    pub(crate) fn landing<S: Simd>(&self, simd: S, square: u8) -> i32 {
        self.weigh(simd, square, &self.phase.land)
    }

    /// What a jump from `square` adds to the logit of its landing.
    #[inline(always)]
    pub(crate) fn leaving<S: Simd>(&self, simd: S, square: u8) -> i32 {
        self.weigh(simd, square, &self.phase.leave) + self.phase.jump_bias
    }

    #[inline(always)]
    fn weigh<S: Simd>(&self, simd: S, square: u8, weights: &[i16; LANES]) -> i32 {
        let features = &self.features.of_cell[self.cells.of_square(square)];
        let (low, high) = i8x64::load_array_ref(simd, &features.0).widen();
        let products = low.pairwise_dot_product(i16x32::from_slice(simd, &weights[..32]))
            + high.pairwise_dot_product(i16x32::from_slice(simd, &weights[32..]));
        products.reduce_sum() >> ONE.ilog2()
    }
}

/// In logits, from 1/64 to 8, and straight between the whole powers.
#[inline(always)]
fn power_of_two(exponent: i32) -> Score {
    let above_least = exponent.clamp(-6 * SUM_ONE, 3 * SUM_ONE) + 6 * SUM_ONE;
    let (whole, fraction) = (above_least / SUM_ONE, above_least % SUM_ONE);
    ((SUM_ONE + fraction) << whole) / (64 * SUM_ONE / LOGIT)
}

#[inline(always)]
fn sixteen<S: Simd>(simd: S, values: &[i32; HIDDEN], index: usize) -> i32x16<S> {
    i32x16::from_slice(simd, &values[16 * index..][..16])
}
