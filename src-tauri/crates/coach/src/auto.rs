//! The Auto level: up after a win and down after a loss, so that the two stay about even.

use ataxx_engine::Level;
use serde::{Deserialize, Serialize};

use crate::Score;

/// Once it has found the player, it takes this many wins in hand to go up a level.
const STEPS_A_LEVEL: i32 = 2;
/// It moves by whole levels for this many games, and within such a run of wins or losses.
const FIRST_GAMES: u32 = 5;
const RUN: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Auto {
    /// Above level 1.
    steps: i32,
    games: u32,
    /// The latest wins in a row, or below 0 the losses.
    run: i32,
}

impl Default for Auto {
    fn default() -> Self {
        Self { steps: STEPS_A_LEVEL, games: 0, run: 0 }
    }
}

impl Auto {
    const MAX_STEPS: i32 = (Level::MAX.number() as i32 - 1) * STEPS_A_LEVEL;

    pub fn level(self) -> u8 {
        (1 + self.steps.clamp(0, Self::MAX_STEPS) / STEPS_A_LEVEL) as u8
    }

    pub fn follow(&mut self, score: Score) {
        let way = match score {
            Score::Won => 1,
            Score::Drawn => 0,
            Score::Lost => -1,
        };
        self.run = if self.run.signum() == way { self.run.saturating_add(way) } else { way };
        self.games = self.games.saturating_add(1);
        let far_off = self.games <= FIRST_GAMES || self.run.saturating_abs() >= RUN;
        let step = if far_off { STEPS_A_LEVEL } else { 1 };
        self.steps = self.steps.saturating_add(way * step).clamp(0, Self::MAX_STEPS);
    }
}
