//! The thinking that the session asks for. A shell runs it where it can't hold up a tap.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use ataxx_coach::{Review, Reviewer};
use ataxx_engine::{Character, Clock, Engine, Level, Query, Report, Strength};
use ataxx_party::Limits;
use ataxx_rules::{AnyPosition, Move, Position, Tiling};
use serde::{Deserialize, Serialize};

use crate::api::EngineFault;

const HINT_TIME: Duration = Duration::from_millis(200);

#[derive(Serialize, Deserialize)]
pub enum Search {
    Move {
        position: Position,
        strength: Strength,
        character: Option<Character>,
        clock: Option<Clock>,
        seed: u64,
    },
    PartyMove {
        position: AnyPosition,
        level: u8,
        seed: u64,
    },
    Hint {
        position: AnyPosition,
    },
    Analysis {
        position: Position,
        lines: usize,
        time: Duration,
    },
    Review {
        start: Position,
        moves: Vec<Move>,
    },
    /// Weighs a move in place of the one that a review has judged.
    Retry {
        position: Position,
        mv: Move,
    },
}

/// A question for the player's own engine.
pub struct Consultation {
    pub program: PathBuf,
    pub position: Position,
    pub wish: Wish,
}

pub enum Wish {
    Move { clock: Option<Clock> },
    Lines { lines: usize, time: Duration },
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Variation {
    pub score: i32,
    pub moves: Vec<Move>,
}

/// Each makes the ones before it needless, so a shell may skip any but the last.
#[derive(Clone, Serialize, Deserialize)]
pub enum Finding {
    Move(Move),
    Lines {
        depth: u8,
        nodes: u64,
        lines: Vec<Variation>,
    },
    ReviewPercent(u8),
    Review(Review),
    /// The mover's, in percent.
    Chance(f64),
    Failed(EngineFault),
}

impl From<&Report> for Finding {
    fn from(report: &Report) -> Self {
        let lines =
            report.lines.iter().map(|it| Variation { score: it.score, moves: it.moves.clone() });
        Self::Lines { depth: report.depth, nodes: report.nodes, lines: lines.collect() }
    }
}

impl Search {
    /// The tiling whose weights the engine must have first.
    pub fn network(&self) -> Option<Tiling> {
        match self {
            Self::Move { strength, .. } if !strength.needs_network() => None,
            Self::PartyMove { .. } => None,
            Self::Hint { position } => Some(position.of_two()?.tiling()),
            Self::Move { position, .. }
            | Self::Analysis { position, .. }
            | Self::Review { start: position, .. }
            | Self::Retry { position, .. } => Some(position.tiling()),
        }
    }

    /// Blocks until it is done, or until `stop` is set.
    pub fn run(self, engine: &Engine, stop: &AtomicBool, report: &dyn Fn(Finding)) {
        let mut query = Query::default();
        let last = match self {
            Self::Move { position, strength, character, clock, seed } => {
                query.character = character;
                // The other levels are defined by their nodes, and need next to no time.
                query.limits.clock = clock.filter(|_| strength == Strength::MAX);
                engine.play_within(&position, strength, seed, &query, stop).map(Finding::Move)
            }
            Self::PartyMove { position, level, seed } => {
                party_move(&position, level, seed, Limits::USUAL, stop)
            }
            Self::Hint { position } => {
                query.limits.time = Some(HINT_TIME);
                let (level, limits) =
                    (Level::MAX.number(), Limits { nodes: None, time: Some(HINT_TIME) });
                match position.of_two() {
                    Some(position) => engine
                        .search(&position, &query, stop, |_| ())
                        .map(|it| Finding::Move(it.best())),
                    None => party_move(&position, level, 0, limits, stop),
                }
            }
            Self::Analysis { position, lines, time } => {
                (query.lines, query.limits.time) = (lines, Some(time));
                engine.search(&position, &query, stop, |it| report(it.into()));
                None
            }
            Self::Review { start, moves } => {
                let on_progress =
                    |done| report(Finding::ReviewPercent((99 * done / moves.len()) as u8));
                Reviewer::new(engine, stop).review(start, &moves, on_progress).map(Finding::Review)
            }
            Self::Retry { position, mv } => {
                Reviewer::new(engine, stop).chance_after(position, mv).map(Finding::Chance)
            }
        };
        last.into_iter().for_each(report);
    }
}

fn party_move(
    position: &AnyPosition,
    level: u8,
    seed: u64,
    limits: Limits,
    stop: &AtomicBool,
) -> Option<Finding> {
    let strength = ataxx_party::Strength::of_level(level);
    Some(Finding::Move(strength.choose(position, position.legal_moves(), seed, limits, stop)?.mv))
}
