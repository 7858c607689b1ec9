//! A person's results against the computer. These types are also the stored format.

use std::collections::VecDeque;

use ataxx_engine::{Level, Strength};
use serde::{Deserialize, Serialize};

use crate::auto::Auto;
use crate::score::Score;

const LEVELS: usize = Level::MAX.number() as usize;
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
/// The strength that a result against level 11 stands for if it names none.
const UNNAMED_LEVEL_11: u16 = 1140;
const RATED_GAMES: usize = 30;
const REMEMBERED_GAMES: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    pub game: String,
    pub level: u8,
    /// The computer's, in hundredths of a level. Results from version 0.1.0 have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub strength: Option<u16>,
    pub score: Score,
    /// Whether it was even, and played without help.
    pub counts: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Results {
    levels: [Tally; LEVELS],
    /// The newest first.
    recent: VecDeque<Finished>,
    auto: Auto,
}

/// Of a [`Level`] or a [`Strength`].
pub fn rating_of(strength: impl Into<Strength>) -> i32 {
    let hundredths = strength.into().hundredths();
    let above = RATINGS.partition_point(|&(rung, _)| rung < hundredths).max(1);
    let [(low, from), (high, to)] = [RATINGS[above - 1], RATINGS[above]];
    from + (to - from) * i32::from(hundredths - low) / i32::from(high - low)
}

impl Finished {
    fn opponent(&self) -> Option<Strength> {
        let unnamed = if self.level == 11 { UNNAMED_LEVEL_11 } else { 100 * u16::from(self.level) };
        Strength::from_hundredths(self.strength.unwrap_or(unnamed))
    }
}

impl Results {
    /// A result that counts stands, however the game ends again after an undo. Auto follows only the
    /// first.
    pub fn record(&mut self, finished: Finished, on_auto: bool) {
        let known = self.recent.iter().position(|known| known.game == finished.game);
        if known.is_some_and(|index| self.recent[index].counts) {
            return;
        }
        if on_auto && known.is_none() {
            self.auto.follow(finished.score);
        }
        if let Some(count) = count_of(&mut self.levels, &finished) {
            *count = count.saturating_add(1);
        }
        match known {
            Some(index) => self.recent[index] = finished,
            None => self.recent.push_front(finished),
        }
        // A run of games with help must not push out those that the rating stands on.
        if self.recent.len() > REMEMBERED_GAMES {
            let rated = self.recent.iter().filter(|it| it.counts).count();
            let spare = self.recent.iter().rposition(|it| !it.counts || rated > RATED_GAMES);
            spare.and_then(|index| self.recent.remove(index));
        }
    }

    /// For a resignation that has been taken back.
    pub fn discount(&mut self, game: &str) {
        for finished in self.recent.iter_mut().filter(|known| known.game == game) {
            if let Some(count) = count_of(&mut self.levels, finished) {
                *count = count.saturating_sub(1);
            }
            finished.counts = false;
        }
    }

    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    pub fn tally(&self, level: Level) -> Tally {
        self.levels[usize::from(level.number()) - 1]
    }

    pub fn auto(&self) -> Auto {
        self.auto
    }

    /// The level to offer, if this game is the second loss in a row.
    pub fn easier_after(&self, game: &str) -> Option<u8> {
        let (last, before) = (self.recent.front()?, self.recent.get(1)?);
        let both_lost = last.score == Score::Lost && before.score == Score::Lost;
        Level::new(last.level.checked_sub(1)?)
            .filter(|_| last.game == game && both_lost)
            .map(Level::number)
    }

    /// The Elo rating at which the latest games would have gone as they did. One more, a draw
    /// against their average opponent, keeps it finite.
    pub fn rating(&self) -> Option<i32> {
        let rated = |it: &Finished| {
            let points = match it.score {
                Score::Won => 1.0,
                Score::Drawn => 0.5,
                Score::Lost => 0.0,
            };
            it.opponent().filter(|_| it.counts).map(|strength| (rating_of(strength), points))
        };
        let mut games: Vec<_> = self.recent.iter().filter_map(rated).take(RATED_GAMES).collect();
        let mean = games.iter().map(|game| game.0).sum::<i32>().checked_div(games.len() as i32)?;
        games.push((mean, 0.5));
        let surplus = |rating: i32| -> f64 {
            let expected = |theirs| 1.0 / (1.0 + 10_f64.powf(f64::from(theirs - rating) / 400.0));
            games.iter().map(|&(theirs, points)| points - expected(theirs)).sum()
        };
        (0..).step_by(10).find(|&rating| surplus(rating + 5) < 0.0)
    }
}

fn count_of<'a>(levels: &'a mut [Tally], finished: &Finished) -> Option<&'a mut u32> {
    let index = usize::from(finished.level).checked_sub(1).filter(|_| finished.counts)?;
    let tally = levels.get_mut(index)?;
    Some(match finished.score {
        Score::Won => &mut tally.won,
        Score::Drawn => &mut tally.drawn,
        Score::Lost => &mut tally.lost,
    })
}
