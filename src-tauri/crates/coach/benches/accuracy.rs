//! How well accuracy tells the levels apart, and how often each cause is given.

#![allow(clippy::unwrap_used)]

#[path = "../tests/coach/games.rs"]
mod games;

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

use ataxx_coach::Reviewer;
use ataxx_engine::Engine;
use ataxx_rules::Side;

const LEVELS: [u8; 4] = [3, 6, 9, 12];
/// Each level meets each, with both colours, so it plays eight times this many games.
const ROUNDS: u64 = 13;

fn main() {
    let (mut accuracies, mut causes) =
        (BTreeMap::<u8, Vec<f64>>::new(), BTreeMap::<String, u32>::new());
    let pairings = LEVELS.into_iter().flat_map(|red| LEVELS.map(|blue| [red, blue]));
    for (seed, levels) in (0..ROUNDS).flat_map(|seed| pairings.clone().map(move |it| (seed, it))) {
        let (moves, positions) = games::play(levels[0], levels[1], seed);
        let stop = AtomicBool::new(false);
        let review =
            Reviewer::new(&Engine::default(), &stop).review(positions[0], &moves, |_| ()).unwrap();
        for (side, level) in Side::BOTH.into_iter().zip(levels) {
            accuracies.entry(level).or_default().extend(review.accuracy(side));
        }
        for slip in review.moves.iter().filter_map(|it| it.slip).filter(|it| it.mark.is_some()) {
            let name = format!("{:?}", slip.cause);
            *causes.entry(name.split(' ').next().unwrap().into()).or_default() += 1;
        }
    }
    for (level, all) in accuracies {
        let mean = all.iter().sum::<f64>() / all.len() as f64;
        println!("level {level}: {mean:.1}% over {} games", all.len());
    }
    println!("{causes:?}");
}
