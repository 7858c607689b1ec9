//! This build's engine, as a player.

use std::path::Path;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use ataxx_engine::{Character, Clock, Engine, Limits, Query, Strength};
use ataxx_rules::Side;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::entrant::{NODE_TIME, Pace};
use super::player::{Answer, Player, Turn};
use crate::files;

pub(super) struct BuiltIn {
    engine: Engine,
    strength: Option<Strength>,
    character: Option<Character>,
    rng: Pcg32,
}

impl BuiltIn {
    pub(super) fn start(weights: Option<&Path>, options: &[(String, String)]) -> Result<Self> {
        let mut player = Self {
            engine: Engine::default(),
            strength: None,
            character: None,
            rng: Pcg32::seed_from_u64(0),
        };
        for (name, value) in options {
            let option = player.set(name, value);
            option.with_context(|| format!("the built-in engine has no option {name}={value}"))?;
        }
        if let Some(path) = weights {
            player.engine.set_weights(files::weights(path)?);
        }
        Ok(player)
    }

    fn set(&mut self, name: &str, value: &str) -> Option<()> {
        match name {
            "Threads" => self.engine.set_threads(value.parse::<u8>().ok()?.into()),
            "Hash" => {
                let megabytes = usize::from(value.parse::<u16>().ok()?);
                self.engine.set_table_bytes(megabytes << 20).then_some(())?;
            }
            "Level" if value == "0" => self.strength = None,
            "Level" => {
                let hundredths = (100.0 * value.parse::<f32>().ok()?).round() as u16;
                self.strength = Some(Strength::from_hundredths(hundredths)?);
            }
            "Character" if value == "none" => self.character = None,
            "Character" => self.character = Some(Character::find(value)?),
            _ => *self.engine.tuning().named(name)? = value.parse::<i16>().ok()?.into(),
        }
        Some(())
    }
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
            Pace::Clock { increment, .. } | Pace::NodeClock { increment, .. } => {
                let remaining = clocks[usize::from(position.turn() == Side::Blue)];
                limits.clock = Some(Clock { remaining, increment, moves_to_go: None });
                limits.node_time = matches!(pace, Pace::NodeClock { .. }).then_some(NODE_TIME);
            }
            Pace::MoveTime(time) => limits.time = Some(time),
            Pace::Nodes(nodes) => limits.nodes = Some(nodes),
            Pace::Depth(depth) => limits.depth = Some(depth),
        }
        let (mut query, stop) = (Query::from(limits), AtomicBool::new(false));
        query.character = self.character;
        let answer = match self.strength.or(self.character.map(|_| Strength::MAX)) {
            Some(strength) => {
                (self.engine.play_within(position, strength, self.rng.random(), &query, &stop))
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
