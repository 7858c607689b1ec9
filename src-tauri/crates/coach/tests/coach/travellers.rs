//! Simulated players on the journey.

#[path = "../../../engine/tests/engine/players.rs"]
#[allow(dead_code, reason = "it needs only some of the players")]
mod players;

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use ataxx_coach::{Attempt, Goal, Stage};
use ataxx_engine::{Engine, Level, Query, Strength};
use ataxx_rules::{Move, Position};
use players::Player;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// A brisk pace for a person, which every traveller keeps.
const MOVE_SECONDS: u32 = 3;
/// Two rungs above level 11.
const EXPERT: Strength = Strength::from_hundredths(1140).unwrap();

#[derive(Clone, Copy)]
pub(crate) enum Traveller {
    Child,
    /// The plain computer, which knows nothing of the goals.
    Level(u8),
    /// A strong player who has read the goals.
    Expert,
}

impl Traveller {
    /// The stars of one game after another. The games are always the same.
    pub(crate) fn tries(self, stage: &Stage) -> impl Iterator<Item = [bool; 3]> {
        let (engine, mut rng) = (Engine::with_table_bytes(0), Pcg32::seed_from_u64(1));
        std::iter::repeat_with(move || self.play(stage, &engine, &mut rng))
    }

    /// In percent.
    pub(crate) fn pass_rate(self, stage: &Stage, games: usize) -> usize {
        100 * self.tries(stage).take(games).filter(|stars| stars[0]).count() / games
    }

    fn play(self, stage: &Stage, engine: &Engine, rng: &mut Pcg32) -> [bool; 3] {
        let opponent = Player::Styled(stage.character, stage.level.number());
        let (mut position, mut moves) = (stage.start, Vec::new());
        let (mut clock, mut jumps, mut best_capture) = (stage.clock, 0, 0);
        while position.outcome().is_none() {
            let is_ours = position.turn() == stage.side;
            let mv = match self {
                _ if !is_ours => opponent.choose(engine, &position, rng),
                Self::Child => Player::Child.choose(engine, &position, rng),
                Self::Level(level) => Player::Computer(level).choose(engine, &position, rng),
                Self::Expert => {
                    let mut query = Query::default();
                    query.moves = towards(stage.goals, &position, jumps, best_capture);
                    let stop = AtomicBool::new(false);
                    engine.play_within(&position, EXPERT, rng.random(), &query, &stop).unwrap()
                }
            };
            if let Some(to) = mv.to().filter(|_| is_ours) {
                jumps += u32::from(matches!(mv, Move::Jump { .. }));
                best_capture = best_capture.max(position.captures(to).len());
                if let Some((left, increment)) = &mut clock {
                    let Some(rest) = left.checked_sub(MOVE_SECONDS) else { return [false; 3] };
                    *left = rest + *increment;
                }
            }
            moves.push(mv);
            position = position.play(mv).unwrap();
        }
        let mut attempt = Attempt::new(stage.start, stage.side, &moves);
        attempt.time_left = clock.map(|(left, _)| Duration::from_secs(left.into()));
        attempt.stars(stage.goals)
    }
}

/// The weakest level that passes at least half of its games.
pub(crate) fn weakest_to_pass(stage: &Stage, games: usize) -> u8 {
    let passes = |&level: &u8| Traveller::Level(level).pass_rate(stage, games) >= 50;
    (1..Level::MAX.number()).find(passes).unwrap_or(Level::MAX.number())
}

/// The moves that the goals call for. If there are none, the engine chooses among all.
fn towards(goals: [Goal; 3], position: &Position, jumps: u32, best_capture: u32) -> Vec<Move> {
    // How many pieces a move leaves the mover, if it takes the last of the opponent's.
    let wipes_out = |mv| {
        let after = position.play(mv).unwrap();
        after.pieces(after.turn()).is_empty().then(|| after.pieces(position.turn()).len())
    };
    let serves = |mv: Move, goal| match goal {
        Goal::WinBy(lead) => wipes_out(mv).is_none_or(|pieces| pieces >= lead),
        Goal::FewJumps(most) if jumps >= most => !matches!(mv, Move::Jump { .. }),
        Goal::Capture(least) if best_capture < least => {
            mv.to().is_some_and(|to| position.captures(to).len() >= least)
        }
        _ => true,
    };
    let mut moves = position.legal_moves();
    for goal in goals {
        if moves.iter().any(|&mv| serves(mv, goal)) {
            moves.retain(|&mv| serves(mv, goal));
        }
    }
    moves
}
