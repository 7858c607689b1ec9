//! The Auto level: up after a win and down after a loss, so that the two stay about even.

use ataxx_engine::Strength;
use serde::{Deserialize, Serialize};

use crate::score::Score;

/// In hundredths, as a [`Strength`] counts.
const LEVEL: i32 = 100;
const HALF_LEVEL: i32 = LEVEL / 2;
/// It moves by whole levels for this many games, to find the player.
const FIRST_GAMES: u32 = 5;
/// After them it moves by this much, and by more the longer a run of wins or losses goes on.
const SMALL_STEP: i32 = LEVEL / 4;
/// The way from level 11 to the full engine is as long as five levels, so steps there are shorter.
const LEVEL_11: i32 = 11 * LEVEL;
const LEVELS_ABOVE_11: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Auto {
    /// The half levels above level 1, and the hundredths of a level above those.
    steps: i32,
    #[serde(default)]
    hundredths: u8,
    games: u32,
    /// The latest wins in a row, or below 0 the losses.
    run: i32,
}

impl Default for Auto {
    fn default() -> Self {
        Self { steps: 2, hundredths: 0, games: 0, run: 0 }
    }
}

impl Auto {
    pub fn strength(self) -> Strength {
        let halves = self.steps.saturating_mul(HALF_LEVEL);
        nearest_strength(halves.saturating_add(LEVEL + i32::from(self.hundredths)))
    }

    pub fn level(self) -> u8 {
        self.strength().level().number()
    }

    pub fn follow(&mut self, score: Score) {
        let way = match score {
            Score::Won => 1,
            Score::Drawn => 0,
            Score::Lost => -1,
        };
        self.run = if self.run.signum() == way { self.run.saturating_add(way) } else { way };
        self.games = self.games.saturating_add(1);
        let by_run = SMALL_STEP * (self.run.saturating_abs() - 1).clamp(1, LEVEL / SMALL_STEP);
        let step = if self.games <= FIRST_GAMES { LEVEL } else { by_run };

        let now = i32::from(self.strength().hundredths());
        let stretched = now.min(LEVEL_11) + (now - LEVEL_11).max(0) * LEVELS_ABOVE_11 + way * step;
        let next = stretched.min(LEVEL_11) + (stretched - LEVEL_11).max(0) / LEVELS_ABOVE_11;
        let above_first = i32::from(nearest_strength(next).hundredths()) - LEVEL;
        (self.steps, self.hundredths) =
            (above_first / HALF_LEVEL, (above_first % HALF_LEVEL) as u8);
    }
}

fn nearest_strength(hundredths: i32) -> Strength {
    let exact = u16::try_from(hundredths).ok().and_then(Strength::from_hundredths);
    exact.unwrap_or(if hundredths < LEVEL { Strength::MIN } else { Strength::MAX })
}
