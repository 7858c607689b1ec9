//! How each level scores as a player under Auto, in games 16 to 45 of 200 runs.

#![allow(clippy::unwrap_used)]

#[path = "../tests/coach/games.rs"]
mod games;

use std::collections::HashMap;

use ataxx_coach::{Auto, Score};
use ataxx_rules::Side;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

const RUNS: u32 = 200;
/// A game is one of this many between the two levels, which are each played only once.
const GAMES_A_PAIRING: u64 = 200;

fn play(player: u8, opponent: u8, seed: u64) -> Score {
    let (side, (_, positions)) = match seed % 2 {
        0 => (Side::Red, games::play(player, opponent, seed)),
        _ => (Side::Blue, games::play(opponent, player, seed)),
    };
    match positions.last().unwrap().outcome().unwrap().winner {
        None => Score::Drawn,
        Some(winner) if winner == side => Score::Won,
        Some(_) => Score::Lost,
    }
}

fn main() {
    let rng = &mut Pcg32::seed_from_u64(1);
    for player in 1..=11 {
        let (mut played, mut halves, mut levels) = (HashMap::new(), 0, 0);
        for _ in 0..RUNS {
            let mut auto = Auto::default();
            for number in 1..=45 {
                let (opponent, seed) = (auto.level(), rng.random_range(0..GAMES_A_PAIRING));
                let score =
                    *played.entry((opponent, seed)).or_insert_with(|| play(player, opponent, seed));
                if number >= 16 {
                    halves += u32::from(score == Score::Won) + u32::from(score != Score::Lost);
                    levels += u32::from(opponent);
                }
                auto.follow(score);
            }
        }
        let mean = |sum: u32| f64::from(sum) / f64::from(30 * RUNS);
        println!("level {player:2}: {:.1}% against level {:.1}", 50.0 * mean(halves), mean(levels));
    }
}
