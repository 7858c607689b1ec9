//! Fits the coach's winning chances to the results of self-play.

use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use ataxx_coach::{Chances, Reviewer};
use ataxx_engine::{Engine, Level, Limits, plies_to_end};
use ataxx_rules::{Position, Tiling};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use crate::levels;
use crate::output::{self, print};
use crate::selfplay::starts::random_start;

/// Few, because the positions of one game all have the same result.
const SAMPLES_A_GAME: usize = 4;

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
    let scales = || (1..=100).map(|hundredths| f64::from(hundredths) / 100.0);
    let candidates = scales()
        .flat_map(|when_empty| scales().map(move |when_full| Chances { when_empty, when_full }));
    let rated = candidates.map(|chances| (chances, cross_entropy(chances, taught)));
    let (best, _) = rated.min_by(|a, b| a.1.total_cmp(&b.1)).context("there is nothing to fit")?;

    print(&format!("{best:?}\nchance\tpositions\tscored"))?;
    for tenth in 0..10 {
        let chance = |sample: &Sample| best.of(&sample.position, sample.score);
        let within: Vec<_> =
            unseen.iter().filter(|it| (chance(it) as u32 / 10).min(9) == tenth).collect();
        let mean = |of: &dyn Fn(&Sample) -> f64| {
            within.iter().map(|it| of(it)).sum::<f64>() / within.len() as f64
        };
        print(&format!(
            "{:.0}%\t{}\t{:.0}%",
            mean(&chance),
            within.len(),
            100.0 * mean(&|it| it.result)
        ))?;
    }
    Ok(())
}

fn sample(level: Level, seed: u64) -> Vec<Sample> {
    let (rng, stop) = (&mut Pcg32::seed_from_u64(seed), AtomicBool::new(false));
    let (engine, mut limits) = (Engine::with_table_bytes(1 << 20), Limits::default());
    limits.nodes = Some(Reviewer::NODES);
    let game = levels::play(&engine, random_start(Tiling::Squares, false, rng), [level; 2], rng);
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
