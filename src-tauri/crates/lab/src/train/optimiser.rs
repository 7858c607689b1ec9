//! Moves the weights against a batch's gradient.

use ataxx_engine::eval::weights::LANES;
use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::batch::Batch;
use super::model::{Dense, MAX_WEIGHT, Model};
use super::vector::Vector;

/// Adam with weight decay, for the weights that every batch changes.
const DENSE_RATE: f32 = 0.006;
const DENSE_DECAY: f32 = 0.1;
const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.995;

/// A row's step is its gradient over the root of its recent squared gradients. The prior keeps a row that was
/// seldom seen from leaping at each sight.
const ROW_RATE: f32 = 0.06;
const ROW_PRIOR: f32 = 0.003;
const ROW_MEMORY: f32 = 0.995;
const ROW_DECAY: f32 = 0.0005;
/// A shared lane reaches a square's neighbours too.
const SHARED_SLOWDOWN: f32 = 0.4;

/// Added to averages that might otherwise fade into the subnormal floats, which are very slow.
const NEVER_SUBNORMAL: f32 = 1e-20;

pub(super) struct Optimiser {
    mean: Box<Dense>,
    mean_square: Box<Dense>,
    steps: i32,
}

impl Optimiser {
    pub(super) fn new() -> Self {
        Self { mean: bytemuck::zeroed_box(), mean_square: bytemuck::zeroed_box(), steps: 0 }
    }

    /// `rate_scale` scales the step.
    #[inline(always)]
    pub(super) fn step<S: Simd>(
        &mut self,
        simd: S,
        model: &mut Model,
        batch: &mut Batch,
        rate_scale: f32,
    ) {
        self.steps += 1;
        let unbiased = (1.0 - MEMORY.powi(self.steps)).sqrt() / (1.0 - MOMENTUM.powi(self.steps));
        let (rate, kept) =
            (rate_scale * DENSE_RATE * unbiased, 1.0 - rate_scale * DENSE_RATE * DENSE_DECAY);
        let moments = eights(&mut self.mean).zip(eights(&mut self.mean_square));
        let weights = eights(&mut model.dense).zip(eights(&mut batch.dense));
        for ((weights, gradient), (means, squares)) in weights.zip(moments) {
            let gradient = f32x8::load_array_ref(simd, gradient);
            let mean = f32x8::load_array_ref(simd, means) * MOMENTUM + gradient * (1.0 - MOMENTUM);
            let square = f32x8::load_array_ref(simd, squares) * MEMORY
                + gradient * gradient * (1.0 - MEMORY);
            let moved =
                f32x8::load_array_ref(simd, weights) * kept - mean * rate / (square.sqrt() + 1e-2);
            moved.max(-MAX_WEIGHT).min(MAX_WEIGHT).store_array(weights);
            (mean + NEVER_SUBNORMAL).store_array(means);
            (square + NEVER_SUBNORMAL).store_array(squares);
        }

        let row_rate = rate_scale * ROW_RATE;
        let kept = 1.0 - rate_scale * ROW_DECAY;
        for (&row, gradient) in batch.used.iter().zip(&batch.rows) {
            for (half, slowdown) in [1.0, SHARED_SLOWDOWN].into_iter().enumerate() {
                let weights = &mut model.rows[row as usize][half];
                let squared_gradients = &mut model.squared_gradients[row as usize][half];
                let (floats, gradient) = (&gradient.0[half], Vector::load(simd, &gradient.0[half]));
                *squared_gradients = ROW_MEMORY * *squared_gradients
                    + gradient.dot(floats) / LANES as f32
                    + NEVER_SUBNORMAL;
                let rate = row_rate * slowdown / (*squared_gradients + ROW_PRIOR / slowdown).sqrt();
                *weights = (Vector::load(simd, weights) * kept - gradient * rate).to_array();
            }
        }
    }
}

#[inline(always)]
fn eights(dense: &mut Dense) -> impl Iterator<Item = &mut [f32; 8]> {
    dense.floats().as_chunks_mut().0.iter_mut()
}
