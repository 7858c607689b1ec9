//! Seeded games between the levels.

use std::sync::atomic::AtomicBool;

use ataxx_engine::{Engine, Level, Limits};
use ataxx_rules::{Move, Position, Side, Size};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// The top level beats the one below even so, and in a fraction of its time.
const MAX_NODES: u64 = 10_000;

/// On 7×7. Gives the moves, and every position from the start to the end.
pub(crate) fn play(red: u8, blue: u8, seed: u64) -> (Vec<Move>, Vec<Position>) {
    let (engine, stop) = (Engine::with_table_bytes(1 << 20), AtomicBool::new(false));
    let (mut rng, mut limits) = (Pcg32::seed_from_u64(seed), Limits::default());
    limits.nodes = Some(MAX_NODES);
    let (mut moves, mut positions) = (Vec::new(), vec![Position::start(Size::STANDARD)]);
    loop {
        let now = positions[moves.len()];
        let level = Level::new(if now.turn() == Side::Red { red } else { blue }).unwrap();
        let Some(mv) = engine.play_within(&now, level, rng.random(), &limits.into(), &stop) else {
            return (moves, positions);
        };
        moves.push(mv);
        positions.push(now.play(mv).unwrap());
    }
}
