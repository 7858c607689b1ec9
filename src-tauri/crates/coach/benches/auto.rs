//! How the child and each level score as a player under Auto, in games 16 to 45 of 200 runs.

#![allow(clippy::unwrap_used)]

#[path = "../../engine/tests/engine/players.rs"]
#[allow(dead_code, reason = "it needs only some of the players")]
mod players;

use std::collections::HashMap;

use ataxx_coach::{Auto, Score};
use ataxx_engine::Strength;
use ataxx_rules::{Position, Side, Size};
use players::Player;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

const RUNS: u32 = 200;
/// A game is one of this many between the player and a strength, which are each played only once.
const GAMES_A_PAIRING: u64 = 40;

fn play(player: Player, opponent: Strength, seed: u64) -> Score {
    let (side, start) = (Side::BOTH[seed as usize % 2], Position::start(Size::STANDARD));
    let end =
        player.play_out(side, Player::Engine(opponent), start, &mut Pcg32::seed_from_u64(seed));
    match end.outcome().unwrap().winner {
        None => Score::Drawn,
        Some(winner) if winner == side => Score::Won,
        Some(_) => Score::Lost,
    }
}

fn main() {
    let rng = &mut Pcg32::seed_from_u64(1);
    for player in [Player::Child].into_iter().chain((1..=11).map(Player::Computer)) {
        let (mut played, mut halves, mut levels) = (HashMap::new(), 0, 0);
        for _ in 0..RUNS {
            let mut auto = Auto::default();
            for number in 1..=45 {
                let (opponent, seed) = (auto.strength(), rng.random_range(0..GAMES_A_PAIRING));
                let score = *played
                    .entry((opponent.hundredths(), seed))
                    .or_insert_with(|| play(player, opponent, seed));
                if number >= 16 {
                    halves += u32::from(score == Score::Won) + u32::from(score != Score::Lost);
                    levels += u32::from(opponent.hundredths());
                }
                auto.follow(score);
            }
        }
        let mean = |sum: u32| f64::from(sum) / f64::from(30 * RUNS);
        println!(
            "{player:?}: {:.1}% against level {:.1}",
            50.0 * mean(halves),
            mean(levels) / 100.0
        );
    }
}
