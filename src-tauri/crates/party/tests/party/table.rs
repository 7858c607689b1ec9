//! Models of people to measure the strengths against, and games between them.

use std::sync::atomic::AtomicBool;

use ataxx_party::{Limits, Strength};
use ataxx_rules::{AnyPosition, Colour, Move};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Player {
    /// As `Greedy` half the time, otherwise a random clone.
    Child,
    /// Always the most pieces now.
    Greedy,
    /// With this many nodes a move.
    Computer(Strength, u64),
}

impl Player {
    pub(crate) fn choose(self, position: &AnyPosition, rng: &mut Pcg32) -> Move {
        let mut moves = position.legal_moves();
        let is_clone = |mv: &Move| u32::from(matches!(mv, Move::Clone { .. }));
        let appeal: &dyn Fn(&Move) -> u32 = match self {
            Self::Computer(strength, nodes) => {
                let (limits, stop) =
                    (Limits { nodes: Some(nodes), time: None }, AtomicBool::new(false));
                return strength.choose(position, moves, rng.random(), limits, &stop).unwrap().mv;
            }
            Self::Child if rng.random() => &is_clone,
            Self::Child | Self::Greedy => {
                &|mv| position.captures(mv.to().unwrap()).len() + is_clone(mv)
            }
        };
        let most = moves.iter().map(appeal).max().unwrap();
        moves.retain(|mv| appeal(mv) == most);
        *moves.choose(rng).unwrap()
    }

    /// How often it comes first from this seat against a table of `others`, in percent.
    pub(crate) fn firsts(self, seat: Colour, others: Self, start: AnyPosition, games: u32) -> f64 {
        firsts(|colour| if colour == seat { self } else { others }, start, games)[seat as usize]
    }
}

/// Each colour's share of the first places, in percent. A tie is split.
pub(crate) fn firsts(
    seated: impl Fn(Colour) -> Player,
    start: AnyPosition,
    games: u32,
) -> Vec<f64> {
    let (mut shares, rng) = (vec![0.0; start.colours().len()], &mut Pcg32::seed_from_u64(1));
    for _ in 0..games {
        let mut position = start;
        while position.ending().is_none() {
            position = position.play(seated(position.mover()).choose(&position, rng)).unwrap();
        }
        let winners = || start.colours().iter().filter(|&&colour| position.place(colour) == 1);
        for &colour in winners() {
            shares[colour as usize] += 100.0 / f64::from(games) / winners().count() as f64;
        }
    }
    shares
}
