//! Seeded games between the levels.

use std::sync::atomic::AtomicBool;

use ataxx_engine::{Engine, Level};
use ataxx_rules::{Position, Side};
use rand::{Rng, RngExt};

/// Every position of the game, to its end. `levels` are red's and blue's.
pub(crate) fn play(
    engine: &Engine,
    start: Position,
    levels: [Level; 2],
    rng: &mut impl Rng,
) -> Vec<Position> {
    let stop = AtomicBool::new(false);
    let level = |now: &Position| levels[usize::from(now.turn() == Side::Blue)];
    let next = |now: &Position| now.play(engine.play(now, level(now), rng.random(), &stop)?).ok();
    std::iter::successors(Some(start), next).collect()
}
