//! The trainer.

mod batch;
mod heads;
mod model;
mod optimiser;
mod parts;
mod samples;
mod vector;

use batch::{Batch, Loss};
use fearless_simd::{Level, dispatch};
pub(crate) use model::Model;
use optimiser::Optimiser;
use rand::Rng;
use rand::seq::SliceRandom;
use samples::Sample;
pub(crate) use samples::Samples;

use crate::progress;

const BATCH: usize = 2048;
const WARM_UP_STEPS: f32 = 40.0;

/// Goes through the samples `epochs` times, in steps that shrink to nothing. Gives a summary.
pub(crate) fn train(
    model: &mut Model,
    samples: &mut Samples,
    epochs: usize,
    rng: &mut impl Rng,
) -> String {
    let (mut batch, mut optimiser) = (Batch::new(), Optimiser::new());
    let steps = epochs * samples.training.len().div_ceil(BATCH);
    let bar = progress::bar("training", steps as u64);
    for _ in 0..epochs {
        samples.training.shuffle(rng);
        for samples in samples.training.chunks(BATCH) {
            let step = bar.position() as f32;
            let pace = ((step + 1.0) / WARM_UP_STEPS).min(1.0) * (1.0 - step / steps as f32);
            let loss = compute(&mut batch, model, samples);
            dispatch!(Level::new(), simd => optimiser.step(simd, model, &mut batch, pace));
            bar.set_message(describe(loss));
            bar.inc(1);
        }
    }
    let seen = &samples.training[..samples.held_out.len().min(samples.training.len())];
    let [seen, unseen] = [seen, &samples.held_out].map(|set| compute(&mut batch, model, set));
    format!(
        "{} positions; trained on: {}; held out: {}",
        samples.training.len(),
        describe(seen),
        describe(unseen)
    )
}

fn compute(batch: &mut Batch, model: &Model, samples: &[Sample]) -> Loss {
    dispatch!(Level::new(), simd => batch.compute(simd, model, samples))
}

fn describe(loss: Loss) -> String {
    format!("value {:.5}, moves {:.3}", loss.value, loss.moves)
}

#[cfg(test)]
mod tests;
