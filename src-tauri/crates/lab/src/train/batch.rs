//! The gradient of a batch of samples. The first layer runs forward in the engine's own code.

use std::array;
use std::collections::HashMap;

use ataxx_engine::eval::cells::{Cells, MAX_CELLS, MAX_STRIDE};
use ataxx_engine::eval::features::{Features, Lanes, Pooled};
use ataxx_engine::eval::weights::{FEATURE_ONE, LANES, PHASES, Row, phase};
use ataxx_rules::bitboard::{Grid, Word};
use ataxx_rules::{Size, Tiling};
use fearless_simd::Simd;

use super::heads;
use super::model::{Dense, FloatPhase, FloatRow, Model, ROWS};
use super::parts::Parts;
use super::samples::Sample;
use super::vector::Vector;

/// How much the moves count in the features, beside the value.
const MOVE_WEIGHT: f32 = 0.03;
const UNUSED: u32 = u32::MAX;

#[derive(Clone, Copy, Default)]
pub(crate) struct Loss {
    /// The mean squared error of the expected points.
    pub(crate) value: f32,
    /// The mean cross-entropy of the best move.
    pub(crate) moves: f32,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct RowGradient(pub(super) FloatRow);

#[derive(Clone, Copy)]
#[repr(align(64))]
struct LaneGradient([f32; LANES]);

/// What the first layer needs for boards of one size.
struct Shape {
    cells: Cells,
    features: Features,
}

pub(super) struct Batch {
    pub(super) parts: Parts,
    pub(super) dense: Box<Dense>,
    /// The rows that the batch used, and their gradients in the same order.
    pub(super) used: Vec<u32>,
    pub(super) rows: Vec<RowGradient>,
    place_in_used: Vec<u32>,
    /// Only the used ones are up to date.
    rounded: Box<[Row; ROWS]>,
    shapes: HashMap<Size, Box<Shape>>,
    /// For one sample's features, for their sums before the clamp, and for three sums in a rank.
    of_cell: [LaneGradient; MAX_CELLS],
    of_sum: [LaneGradient; MAX_CELLS],
    of_triple: [LaneGradient; MAX_CELLS + 2 * MAX_STRIDE],
    /// For a sum and the one before it.
    of_pair: [LaneGradient; MAX_CELLS + 2 * MAX_STRIDE],
}

impl Batch {
    pub(super) fn new(tiling: Tiling) -> Self {
        Self {
            parts: Parts::new(tiling),
            dense: bytemuck::zeroed_box(),
            used: Vec::new(),
            rows: Vec::new(),
            place_in_used: vec![UNUSED; ROWS],
            rounded: bytemuck::zeroed_box(),
            shapes: HashMap::new(),
            of_cell: [LaneGradient([0.0; _]); _],
            of_sum: [LaneGradient([0.0; _]); _],
            of_triple: [LaneGradient([0.0; _]); _],
            of_pair: [LaneGradient([0.0; _]); _],
        }
    }

    /// Replaces the gradient with the sum of these samples'.
    #[inline(always)]
    pub(super) fn compute<S: Simd>(&mut self, simd: S, model: &Model, samples: &[Sample]) -> Loss {
        for row in self.used.drain(..) {
            self.place_in_used[row as usize] = UNUSED;
        }
        self.rows.clear();
        self.dense.floats().fill(0.0);

        let phases: [FloatPhase; PHASES] = array::from_fn(|index| model.dense.phase(index));
        let (mut loss, mut shapes) = (Loss::default(), std::mem::take(&mut self.shapes));
        for sample in samples {
            let grid = Grid::wide(sample.size.tiling());
            let new_shape = || {
                Box::new(Shape {
                    cells: Cells::new(sample.size, grid),
                    features: Features::default(),
                })
            };
            let Shape { cells, features } =
                &mut **shapes.entry(sample.size).or_insert_with(new_shape);
            let mut rows = [0; MAX_CELLS];
            cells.classify(simd, grid, &sample.board, &mut rows);
            for &row in &rows[..cells.count] {
                self.prepare(simd, model, row);
            }
            let pooled = features.compute(simd, cells, &rows, &*self.rounded);

            let index = phase(sample.board.empty.count() as usize);
            let (value_loss, of_pooled) = heads::learn_value(
                simd,
                &model.dense,
                &phases[index],
                sample,
                &pooled,
                &mut self.dense,
            );
            self.unpool(simd, &features.of_cell[..cells.count], &pooled, of_pooled);
            loss.value += value_loss / samples.len() as f32;
            loss.moves += heads::learn_move(
                &phases[index],
                sample,
                #[inline(always)]
                |square| {
                    let features = &features.of_cell[cells.of_square(square)];
                    Vector::from_i8(simd, &features.0) * (1.0 / FEATURE_ONE as f32)
                },
                &mut self.dense.phases[index],
                #[inline(always)]
                |square, error, weights| {
                    let gradient = &mut self.of_cell[cells.of_square(square)].0;
                    (Vector::load(simd, weights) * (MOVE_WEIGHT * error)).add_to(gradient);
                },
            ) / samples.len() as f32;
            self.backward(simd, cells, features, &rows);
        }
        self.shapes = shapes;
        self.pass_to_shared(simd);
        loss
    }

    #[inline(always)]
    fn prepare<S: Simd>(&mut self, simd: S, model: &Model, row: u32) {
        if self.place_in_used[row as usize] == UNUSED {
            self.place_in_used[row as usize] = self.used.len() as u32;
            self.used.push(row);
            self.rows.push(RowGradient([[0.0; _]; _]));
            self.rounded[row as usize] = model.rounded_row(simd, &self.parts, row as usize);
        }
    }

    /// A sum's gradient goes to every cell, and a maximum's to the first cell that reaches it.
    #[inline(always)]
    fn unpool<S: Simd>(
        &mut self,
        simd: S,
        features: &[Lanes],
        pooled: &Pooled,
        of_pooled: [Vector<S>; 2],
    ) {
        let [of_sums, mut of_maxima] = of_pooled;
        let maxima = Vector::from_i16(simd, &pooled[LANES..]);
        for (gradient, features) in self.of_cell.iter_mut().zip(features) {
            let left = of_maxima.where_below(Vector::from_i8(simd, &features.0), maxima);
            gradient.0 = (of_sums + (of_maxima - left)).to_array();
            of_maxima = left;
        }
    }

    /// Runs the first layer backward.
    #[inline(always)]
    fn backward<S: Simd>(&mut self, simd: S, cells: &Cells, features: &Features, rows: &[u32]) {
        let (count, stride, zero) = (cells.count, cells.stride, Vector::splat(simd, 0.0));
        for cell in 0..count {
            let features = Vector::from_i8(simd, &features.of_cell[cell].0);
            let gradient = Vector::load(simd, &self.of_cell[cell].0);
            self.of_sum[cell].0 = gradient.through_clamp(features, i8::MAX.into()).to_array();
        }
        self.of_sum[count].0 = [0.0; _];
        self.of_triple[..stride].fill(LaneGradient([0.0; _]));
        self.of_triple[stride + count..][..stride].fill(LaneGradient([0.0; _]));
        let mut before = zero;
        for cell in 0..count {
            let own = Vector::load(simd, &self.of_sum[cell].0);
            self.of_triple[stride + cell].0 = (before + own + &self.of_sum[cell + 1].0).to_array();
            before = own;
        }
        let (below, above) = match cells.tiling {
            Tiling::Squares => (&self.of_triple[..], &self.of_triple[2 * stride..]),
            Tiling::Hexagons => {
                self.of_pair[..stride].fill(LaneGradient([0.0; _]));
                self.of_pair[stride + count + 1..][..stride].fill(LaneGradient([0.0; _]));
                let mut before = zero;
                for (pair, own) in self.of_pair[stride..].iter_mut().zip(&self.of_sum[..=count]) {
                    pair.0 = (before + &own.0).to_array();
                    before = Vector::load(simd, &own.0);
                }
                (&self.of_pair[..], &self.of_pair[2 * stride + 1..])
            }
        };
        for (cell, &row) in rows[..count].iter().enumerate() {
            let block = Vector::load(simd, &below[cell].0)
                + &self.of_triple[cell + stride].0
                + &above[cell].0;
            let gradient = &mut self.rows[self.place_in_used[row as usize] as usize].0;
            Vector::load(simd, &self.of_sum[cell].0).add_to(&mut gradient[0]);
            block.add_to(&mut gradient[1]);
        }
    }

    /// Passes the gradients on to the weights that rows and phases have in common.
    #[inline(always)]
    fn pass_to_shared<S: Simd>(&mut self, simd: S) {
        for (&row, gradient) in self.used.iter().zip(&self.rows).filter(|(row, _)| **row != 0) {
            let (own, shared) =
                (Vector::load(simd, &gradient.0[0]), Vector::load(simd, &gradient.0[1]));
            for part in self.parts.of_row(row as usize) {
                own.add_to(&mut self.dense.parts[part][0]);
                shared.add_to(&mut self.dense.parts[part][1]);
            }
        }
        let dense = &mut *self.dense;
        for phase in &dense.phases {
            dense.all_phases.add(phase);
        }
    }
}
