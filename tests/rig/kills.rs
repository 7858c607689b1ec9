//! What the tests that kill a game share.

use std::env;
use std::time::Duration;

use ataxx_rules::{Position, Side};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::Value;

/// One for each kill, of which `ATAXX_KILLS` gives the number. Together they span a move's way to
/// the disk, the screen and the opponent.
pub fn kill_delays() -> Vec<Duration> {
    let count = env::var("ATAXX_KILLS").map_or(24, |count| count.parse().unwrap());
    let mut rng = Pcg32::seed_from_u64(1);
    (0..count).map(|_| Duration::from_micros(rng.random_range(0..12_000))).collect()
}

/// How many have been played in the game of this state.
pub fn plies_of(state: &Value) -> usize {
    let position: Position = state["game"]["fen"].as_str().unwrap().parse().unwrap();
    2 * (position.move_number() as usize - 1) + usize::from(position.turn() == Side::Blue)
}
