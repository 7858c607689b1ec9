//! Models of people to measure the levels against, and matches between them.

use std::sync::atomic::AtomicBool;

use ataxx_engine::{Engine, Level};
use ataxx_rules::{Move, Position, Side};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

#[derive(Clone, Copy)]
pub(crate) enum Player {
    /// The biggest capture half the time, otherwise a random clone.
    Child,
    /// Always the most pieces now.
    Greedy,
    Computer(u8),
}

impl Player {
    fn choose(self, engine: &Engine, position: &Position, rng: &mut Pcg32) -> Move {
        let moves = position.legal_moves();
        let is_clone = |mv: &Move| u32::from(matches!(mv, Move::Clone { .. }));
        let captures = |mv: &Move| mv.to().map_or(0, |to| position.captures(to).len());
        let appeal: &dyn Fn(&Move) -> u32 = match self {
            Self::Computer(level) => {
                let (level, stop) = (Level::new(level).unwrap(), AtomicBool::new(false));
                return engine.play(position, level, rng.random(), &stop).unwrap().best;
            }
            Self::Child if rng.random() => &is_clone,
            Self::Child | Self::Greedy => &|mv| 2 * captures(mv) + is_clone(mv),
        };
        let most = moves.iter().map(appeal).max().unwrap();
        let best: Vec<Move> = moves.into_iter().filter(|mv| appeal(mv) == most).collect();
        *best.choose(rng).unwrap()
    }

    /// This player's share of the points, in percent, with colours alternating.
    pub(crate) fn score_against(self, other: Self, start: Position, games: u32) -> f64 {
        let (engine, rng) = (Engine::default(), &mut Pcg32::seed_from_u64(1));
        let mut points = 0.0;
        for side in Side::BOTH.into_iter().cycle().take(games as usize) {
            let mut position = start;
            while position.outcome().is_none() {
                let player = if position.turn() == side { self } else { other };
                position = position.play(player.choose(&engine, &position, rng)).unwrap();
            }
            points += position.outcome().unwrap().winner.map_or(0.5, |w| f64::from(w == side));
        }
        100.0 * points / f64::from(games)
    }
}
