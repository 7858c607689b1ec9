//! Fits the coach's winning chances to the results of self-play.

use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use ataxx_coach::{Chances, Reviewer};
use ataxx_engine::{Engine, Level, Limits, plies_to_end};
use ataxx_rules::{Position, Tiling};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::levels;
use crate::output::{self, print};
use crate::selfplay::starts::random_start;

/// Few, because the positions of one game all have the same result.
const SAMPLES_A_GAME: usize = 6;

struct Sample {
    position: Position,
    score: i32,
    /// The mover's, from 0 to 1.
    result: f64,
}

/// Fits on half of the games, and shows how well that holds on the other half.
pub(crate) fn fit(level: u8, games: u64) -> Result<()> {
    let level = Level::new(level).context("a level must be from 1 to 12")?;
    let bar = output::progress_bar("games", games);
    let samples: Vec<Sample> =
        bar.wrap_iter(0..games).flat_map(|seed| sample(level, seed)).collect();
    let (taught, unseen) = samples.split_at(samples.len() / 2);
    let best = best_fit(taught);

    print(&format!("{best:.2?}\nfilled\tchance\tpositions\tscored"))?;
    let chance = |sample: &Sample| best.of(&sample.position, sample.score);
    let part = |share: f64, parts: u32| ((share * f64::from(parts)) as u32).min(parts - 1);
    for (third, fifth) in (0..3).flat_map(|third| (0..5).map(move |fifth| (third, fifth))) {
        let belongs = |it: &&Sample| {
            part(Chances::filled(&it.position), 3) == third && part(chance(it) / 100.0, 5) == fifth
        };
        let within: Vec<_> = unseen.iter().filter(belongs).collect();
        let mean = |of: &dyn Fn(&Sample) -> f64| match within.len() {
            0 => "-".to_owned(),
            count => format!("{:.0}%", within.iter().map(|it| of(it)).sum::<f64>() / count as f64),
        };
        let (given, scored) = (mean(&chance), mean(&|it| 100.0 * it.result));
        print(&format!("{}/3\t{given}\t{}\t{scored}", third + 1, within.len()))?;
    }
    Ok(())
}

/// Improves one scale at a time, in ever smaller steps.
fn best_fit(samples: &[Sample]) -> Chances {
    let mut best = Chances::FITTED;
    for step in [0.3, 0.1, 0.03, 0.01].into_iter().flat_map(|step| [step, -step].repeat(4)) {
        for index in 0..best.scales.len() {
            let mut other = best;
            other.scales[index] = (other.scales[index] + step).max(0.01);
            if cross_entropy(other, samples) < cross_entropy(best, samples) {
                best = other;
            }
        }
    }
    best
}

fn sample(level: Level, seed: u64) -> Vec<Sample> {
    let (rng, stop) = (&mut Pcg32::seed_from_u64(seed), AtomicBool::new(false));
    let (engine, mut limits) = (Engine::with_table_bytes(1 << 20), Limits::default());
    limits.nodes = Some(Reviewer::NODES / 3);
    let tiling = if rng.random_bool(0.25) { Tiling::Hexagons } else { Tiling::Squares };
    let game =
        levels::play(&engine, random_start(tiling, rng.random_bool(0.25), rng), [level; 2], rng);
    let winner = game.last().and_then(|end| end.outcome()?.winner);
    let judge = |&position: &Position| {
        let score = engine.search(&position, &limits.into(), &stop, |_| ())?.score();
        let result = winner.map_or(0.5, |side| f64::from(side == position.turn()));
        plies_to_end(score).is_none().then_some(Sample { position, score, result })
    };
    game.sample(rng, SAMPLES_A_GAME).filter_map(judge).collect()
}

/// The cross-entropy.
fn cross_entropy(chances: Chances, samples: &[Sample]) -> f64 {
    let one = |&Sample { ref position, score, result }: &Sample| {
        let chance = (chances.of(position, score) / 100.0).clamp(1e-6, 1.0 - 1e-6);
        -result * chance.ln() - (1.0 - result) * (1.0 - chance).ln()
    };
    samples.iter().map(one).sum()
}
