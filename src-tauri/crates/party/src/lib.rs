//! The computer player for three and four. It treats all opponents alike, and plays for its place.

mod budget;
mod eval;
mod playouts;
mod replies;

use std::cmp::Reverse;
use std::sync::atomic::AtomicBool;

use ataxx_rules::bitboard::{self, Board, Grid, Job, PartyBoard, Word};
use ataxx_rules::{AnyPosition, Move};
use budget::Budget;
pub use budget::Limits;
use eval::{PIECE, Score};
use fearless_simd::Simd;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// After this many moves without a clone the computer clones if it can, so that the game ends.
const JUMP_PATIENCE: u32 = 24;
/// By how much a move may be misjudged. Without it the same game would come again and again, and
/// the same seat would win it.
const HARD_NOISE: Score = 3 * PIECE / 2;
const EXPERT_NOISE: Score = PIECE / 4;

/// The four strengths. Each takes three of the twelve levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// Mostly clones anywhere.
    Easy,
    /// Mostly takes all that it can.
    Medium,
    /// Mostly looks one round ahead, and not too closely.
    Hard,
    /// Looks as far as its limits allow.
    Expert,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub mv: Move,
    pub nodes: u64,
}

impl Strength {
    pub fn of_level(level: u8) -> Self {
        match level {
            ..=3 => Self::Easy,
            4..=6 => Self::Medium,
            7..=9 => Self::Hard,
            10.. => Self::Expert,
        }
    }

    /// Chooses one of `moves`, which must be legal, and gives `None` only if there are none. It
    /// blocks until a limit is reached or `stop` is set. Unless time is the limit, a seed gives the
    /// same move on every device.
    pub fn choose(
        self,
        position: &AnyPosition,
        mut moves: Vec<Move>,
        seed: u64,
        limits: Limits,
        stop: &AtomicBool,
    ) -> Option<Choice> {
        let mut rng = Pcg32::seed_from_u64(seed);
        // Among equals chance decides, and never a colour or a corner.
        moves.shuffle(&mut rng);
        let any_clone = moves.iter().copied().find(|mv| mv.is_clone());
        if any_clone.is_some() && position.plies_since_clone() >= JUMP_PATIENCE {
            moves.retain(|mv| mv.is_clone());
        }
        moves.sort_by_key(|&mv| Reverse(position.gain(mv)));
        let greediest = *moves.first()?;
        let greed_percent = match self {
            Self::Easy => 12,
            Self::Medium => 80,
            Self::Hard if rng.random_ratio(1, 4) => 100,
            Self::Hard | Self::Expert => {
                let (is_deep, budget) = (self == Self::Expert, Budget::new(limits, stop));
                return bitboard::run(position, Search { position, moves, is_deep, budget, rng });
            }
        };
        let mv = any_clone.filter(|_| !rng.random_ratio(greed_percent, 100)).unwrap_or(greediest);
        Some(Choice { mv, nodes: 0 })
    }
}

/// The best replies say which moves are safe against careful opponents. Of those, the playouts
/// find the one that does best against careless ones.
struct Search<'a> {
    position: &'a AnyPosition,
    moves: Vec<Move>,
    is_deep: bool,
    budget: Budget<'a>,
    rng: Pcg32,
}

impl Job for Search<'_> {
    type Output = Option<Choice>;

    fn run<S: Simd, W: Word>(mut self, simd: S, grid: &Grid<W>, _: Board<W>) -> Option<Choice> {
        let (board, budget) = (PartyBoard::new(grid, self.position), &mut self.budget);
        let steps = self.moves.iter().map(|&mv| grid.to_step(mv));
        let (rounds, noise) =
            if self.is_deep { (replies::MAX_ROUNDS, EXPERT_NOISE) } else { (1, HARD_NOISE) };
        let mut safe = replies::safe_steps(simd, grid, &board, steps, rounds, budget);
        safe.iter_mut().for_each(|it| it.score += self.rng.random_range(0..=noise));
        safe.sort_by_key(|it| Reverse(it.score));
        if self.is_deep {
            playouts::rank(simd, grid, &board, &mut safe, budget, &mut self.rng);
        }
        Some(Choice { mv: grid.to_move(safe.first()?.step), nodes: budget.nodes })
    }
}
