//! A rating with its uncertainty, as in Glicko: a normal belief about the player's Elo, which
//! widens a little before each game and is then weighed by the result.

use ataxx_engine::Strength;
use serde::{Deserialize, Serialize};

use crate::score::Score;

/// Strengths in hundredths, with their ratings. Each lies above the one before by what its score
/// against it in docs/performance.md comes to. The last three are estimates.
const RATINGS: [(u16, i32); 17] = [
    (100, 300),
    (200, 400),
    (300, 700),
    (400, 950),
    (500, 1250),
    (600, 1500),
    (700, 1650),
    (800, 1950),
    (900, 2150),
    (1000, 2400),
    (1100, 2650),
    (1120, 2950),
    (1140, 3350),
    (1160, 3900),
    (1180, 4300),
    (1199, 4600),
    (1200, 4850),
];
/// How far a person's strength may change from one game to the next.
const DRIFT: f64 = 20.0;
const PROVISIONAL_ABOVE: i32 = 150;
/// A rating never falls below this, so a beginner has no hidden deficit to make up.
const FLOOR: i32 = 100;
/// The belief is sampled at every tenth of a deviation, this far to each side.
const SAMPLES: i32 = 60;

/// Of a level or a [`Strength`].
pub fn rating_of(strength: impl Into<Strength>) -> i32 {
    let hundredths = strength.into().hundredths();
    let above = RATINGS.partition_point(|&(rung, _)| rung < hundredths).max(1);
    let [(low, from), (high, to)] = [RATINGS[above - 1], RATINGS[above]];
    from + (to - from) * i32::from(hundredths - low) / i32::from(high - low)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    mean: i32,
    deviation: i32,
}

impl Default for Rating {
    /// A beginner, who may well turn out to be much more. With less doubt, a player as strong as
    /// level 11 would still be rated far too low after 20 games.
    fn default() -> Self {
        Self { mean: 400, deviation: 1200 }
    }
}

impl Rating {
    pub fn points(self) -> i32 {
        self.mean
    }

    pub fn deviation(self) -> i32 {
        self.deviation
    }

    pub fn is_provisional(self) -> bool {
        self.deviation > PROVISIONAL_ABOVE
    }

    /// Glicko's own formula only approximates this, and overshoots by thousands of points when the
    /// belief is as wide as the levels make it.
    #[must_use]
    pub fn after(self, opponent: i32, score: Score) -> Self {
        let (mean, deviation) = (f64::from(self.mean), f64::from(self.deviation).hypot(DRIFT));
        let (mut total, mut first, mut second) = (0.0, 0.0, 0.0);
        for offset in (-SAMPLES..=SAMPLES).map(|tenths| f64::from(tenths) / 10.0) {
            let odds = 10_f64.powf((mean + offset * deviation - f64::from(opponent)) / 400.0);
            let likelihood = odds.powf(score.points()) / (1.0 + odds);
            let weight = (-offset * offset / 2.0).exp() * likelihood;
            total += weight;
            first += weight * offset;
            second += weight * offset * offset;
        }
        let shift = first / total;
        let spread = (second / total - shift * shift).sqrt();
        Self {
            mean: FLOOR.max((mean + shift * deviation).round() as i32),
            deviation: (spread * deviation).round() as i32,
        }
    }
}
