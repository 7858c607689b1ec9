//! What the referee asks of a player, and this build's engine as one.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use ataxx_engine::{Clock, Engine, Level, Limits, Query};
use ataxx_rules::{Move, Position, Side};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::entrant::{Entrant, Kind, Pace};
use super::program::Program;
use crate::files;

pub(super) struct Turn<'a> {
    pub(super) position: &'a Position,
    pub(super) pace: Pace,
    /// Red's, then blue's.
    pub(super) clocks: [Duration; 2],
}

pub(super) struct Answer {
    pub(super) mv: Move,
    pub(super) score: Option<i32>,
    pub(super) nodes: u64,
}

pub(super) trait Player {
    fn new_game(&mut self, seed: u64) -> Result<()>;

    fn answer(&mut self, turn: &Turn) -> Result<Answer>;
}

pub(super) fn start(entrant: &Entrant) -> Result<Box<dyn Player>> {
    let weights = match &entrant.kind {
        Kind::Program(path) => return Ok(Box::new(Program::start(path, &entrant.options)?)),
        Kind::BuiltIn(weights) => files::weights(weights.as_deref())?,
    };
    let mut player =
        BuiltIn { engine: Engine::default(), level: None, rng: Pcg32::seed_from_u64(0) };
    player.engine.set_weights(weights);
    for (name, value) in &entrant.options {
        match (name.as_str(), value.parse::<u8>()) {
            ("Threads", Ok(threads)) => player.engine.set_threads(threads.into()),
            ("Level", Ok(level @ 0..=12)) => player.level = Level::new(level),
            _ => bail!("the built-in engine has no option {name}={value}"),
        }
    }
    Ok(Box::new(player))
}

struct BuiltIn {
    engine: Engine,
    level: Option<Level>,
    rng: Pcg32,
}

impl Player for BuiltIn {
    fn new_game(&mut self, seed: u64) -> Result<()> {
        self.engine.clear();
        self.rng = Pcg32::seed_from_u64(seed);
        Ok(())
    }

    fn answer(&mut self, &Turn { position, pace, clocks }: &Turn) -> Result<Answer> {
        let mut limits = Limits::default();
        match pace {
            Pace::Clock { increment, .. } => {
                let remaining = clocks[usize::from(position.turn() == Side::Blue)];
                limits.clock = Some(Clock { remaining, increment, moves_to_go: None });
            }
            Pace::MoveTime(time) => limits.time = Some(time),
            Pace::Nodes(nodes) => limits.nodes = Some(nodes),
            Pace::Depth(depth) => limits.depth = Some(depth),
        }
        let (query, stop) = (Query::from(limits), AtomicBool::new(false));
        let answer = match self.level {
            Some(level) => {
                (self.engine.play_within(position, level, self.rng.random(), &query, &stop))
                    .map(|mv| Answer { mv, score: None, nodes: 0 })
            }
            None => self.engine.search(position, &query, &stop, |_| ()).map(|report| Answer {
                mv: report.best(),
                score: Some(report.score()),
                nodes: report.nodes,
            }),
        };
        answer.context("the game is over")
    }
}
