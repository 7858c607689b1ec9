//! The trainer.

mod batch;
mod heads;
mod model;
mod optimiser;
mod parts;
mod samples;
mod unround;
mod vector;

use std::ops::RangeInclusive;

use ataxx_engine::eval::weights::HIDDEN;
use batch::{Batch, Loss};
use fearless_simd::{Level, dispatch};
pub(crate) use model::Model;
use optimiser::Optimiser;
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use samples::Sample;
pub(crate) use samples::Samples;

use crate::output;

/// A larger batch costs less for each sample, but a small set of samples needs its many steps.
const BATCH: RangeInclusive<usize> = 2048..=8192;
const STEPS_AN_EPOCH: usize = 500;
const WARM_UP_STEPS: f32 = 40.0;

/// Goes through the samples `epochs` times, in steps that shrink from `rate` times the usual size
/// to nothing. Gives a summary.
pub(crate) fn train(
    model: &mut Model,
    samples: &mut Samples,
    epochs: usize,
    rate: f32,
    rng: &mut impl Rng,
) -> String {
    let (mut batch, mut optimiser) = (Batch::new(model.tiling()), Optimiser::new());
    let revived = revive(model, &mut batch, &samples.training, rng);
    let size = (samples.training.len() / STEPS_AN_EPOCH).clamp(*BATCH.start(), *BATCH.end());
    let steps = epochs * samples.training.len().div_ceil(size);
    let bar = output::progress_bar("training", steps as u64);
    for _ in 0..epochs {
        samples.training.shuffle(rng);
        for samples in samples.training.chunks(size) {
            let step = bar.position() as f32;
            let rate_scale =
                rate * ((step + 1.0) / WARM_UP_STEPS).min(1.0) * (1.0 - step / steps as f32);
            let loss = compute(&mut batch, model, samples);
            dispatch!(Level::new(), simd => optimiser.step(simd, model, &mut batch, rate_scale));
            bar.set_message(describe(loss));
            bar.inc(1);
        }
    }
    let seen = &samples.training[..samples.held_out.len().min(samples.training.len())];
    let [seen, unseen] = [seen, &samples.held_out].map(|set| compute(&mut batch, model, set));
    format!(
        "{} positions; {revived} units revived; trained on: {}; held out: {}",
        samples.training.len(),
        describe(seen),
        describe(unseen)
    )
}

/// A hidden unit that is active for no sample gets no gradient, and would stay dead for ever.
fn revive(model: &mut Model, batch: &mut Batch, samples: &[Sample], rng: &mut impl Rng) -> usize {
    let some: Vec<Sample> = samples.sample(rng, *BATCH.end()).copied().collect();
    compute(batch, model, &some);
    let (dead, live): (Vec<_>, Vec<_>) =
        (0..HIDDEN).partition(|&unit| batch.dense.bias[unit] == 0.0);
    let twins: Vec<usize> = live.sample(rng, dead.len()).copied().collect();
    for (&dead, &live) in dead.iter().zip(&twins) {
        model.dense.revive(dead, live, rng);
    }
    twins.len()
}

fn compute(batch: &mut Batch, model: &Model, samples: &[Sample]) -> Loss {
    dispatch!(Level::new(), simd => batch.compute(simd, model, samples))
}

fn describe(loss: Loss) -> String {
    format!("value {:.5}, moves {:.3}", loss.value, loss.moves)
}

#[cfg(test)]
mod tests;
