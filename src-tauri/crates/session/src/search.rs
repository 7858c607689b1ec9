//! The thinking that the session asks for. A shell runs it where it can't hold up a tap.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use ataxx_coach::{Judgement, Review, Reviewer};
use ataxx_engine::{Clock, Engine, Query, Report, Strength};
use ataxx_rules::{Move, Position, Tiling};
use serde::{Deserialize, Serialize};

const HINT_TIME: Duration = Duration::from_millis(200);
const ANALYSIS_LINES: usize = 3;
/// An analysis that is left open must not drain a battery.
const LONGEST_ANALYSIS: Duration = Duration::from_secs(120);

#[derive(Serialize, Deserialize)]
pub enum Search {
    Move {
        position: Position,
        strength: Strength,
        clock: Option<Clock>,
        seed: u64,
    },
    Hint {
        position: Position,
    },
    Analysis {
        position: Position,
    },
    Review {
        start: Position,
        moves: Vec<Move>,
    },
    /// Weighs a move in place of the one that a review has judged.
    Retry {
        position: Position,
        mv: Move,
        reviewed: Judgement,
    },
}

/// Each makes the ones before it needless, so a shell may skip any but the last.
#[derive(Clone, Serialize, Deserialize)]
pub enum Finding {
    Move(Move),
    Lines(Report),
    ReviewPercent(u8),
    Review(Review),
    Judgement(Judgement),
}

impl Search {
    /// The tiling whose weights the engine must have first.
    pub fn network(&self) -> Option<Tiling> {
        match self {
            Self::Move { strength, .. } if !strength.needs_network() => None,
            Self::Move { position, .. }
            | Self::Hint { position }
            | Self::Analysis { position }
            | Self::Review { start: position, .. }
            | Self::Retry { position, .. } => Some(position.tiling()),
        }
    }

    /// Blocks until it is done, or until `stop` is set.
    pub fn run(self, engine: &Engine, stop: &AtomicBool, report: &dyn Fn(Finding)) {
        let mut query = Query::default();
        let last = match self {
            Self::Move { position, strength, clock, seed } => {
                // The other levels are defined by their nodes, and need next to no time.
                query.limits.clock = clock.filter(|_| strength == Strength::MAX);
                engine.play_within(&position, strength, seed, &query, stop).map(Finding::Move)
            }
            Self::Hint { position } => {
                query.limits.time = Some(HINT_TIME);
                engine.search(&position, &query, stop, |_| ()).map(|it| Finding::Move(it.best()))
            }
            Self::Analysis { position } => {
                (query.lines, query.limits.time) = (ANALYSIS_LINES, Some(LONGEST_ANALYSIS));
                engine.search(&position, &query, stop, |it| report(Finding::Lines(it.clone())));
                None
            }
            Self::Review { start, moves } => {
                let on_progress =
                    |done| report(Finding::ReviewPercent((99 * done / moves.len()) as u8));
                Reviewer::new(engine, stop).review(start, &moves, on_progress).map(Finding::Review)
            }
            Self::Retry { position, mv, reviewed } => Reviewer::new(engine, stop)
                .judge_instead(position, mv, &reviewed)
                .map(Finding::Judgement),
        };
        last.into_iter().for_each(report);
    }
}
