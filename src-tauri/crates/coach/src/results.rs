//! A person's results against the computer. These types are also the stored format.

use std::collections::VecDeque;
use std::mem;

use ataxx_engine::{Level, Strength};
use serde::{Deserialize, Serialize};

use crate::auto::Auto;
use crate::rating::{Rating, rating_of};
use crate::score::Score;

const LEVELS: usize = Level::MAX.number() as usize;
/// The strength that a result against level 11 stands for if it names none.
const UNNAMED_LEVEL_11: u16 = 1140;
/// Games with help never push the latest of the rated ones out of the picture.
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
    /// The wins that did not count.
    #[serde(default)]
    pub helped: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Results {
    levels: [Tally; LEVELS],
    /// The newest first.
    recent: VecDeque<Finished>,
    /// The rating before the recent games.
    earlier: Rating,
    auto: Auto,
}

/// What one rated game did to the rating.
#[derive(Clone, Copy)]
pub struct Climb<'a> {
    pub finished: &'a Finished,
    pub before: Rating,
    pub after: Rating,
}

impl Finished {
    fn applied_to(&self, rating: Rating) -> Option<Rating> {
        Some(rating.after(rating_of(self.opponent().filter(|_| self.counts)?), self.score))
    }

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
        count(&mut self.levels, &finished, 1);
        match known {
            Some(index) => {
                count(&mut self.levels, &mem::replace(&mut self.recent[index], finished), -1);
            }
            None => self.recent.push_front(finished),
        }
        if self.recent.len() > REMEMBERED_GAMES {
            let rated = self.recent.iter().filter(|it| it.counts).count();
            let spare = self.recent.iter().rposition(|it| !it.counts || rated > RATED_GAMES);
            let forgotten = spare.and_then(|index| self.recent.remove(index));
            self.earlier =
                forgotten.and_then(|it| it.applied_to(self.earlier)).unwrap_or(self.earlier);
        }
    }

    /// For a resignation that has been taken back.
    pub fn discount(&mut self, game: &str) {
        for finished in self.recent.iter_mut().filter(|known| known.game == game) {
            count(&mut self.levels, finished, -1);
            finished.counts = false;
            count(&mut self.levels, finished, 1);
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

    /// None before the first rated game.
    pub fn rating(&self) -> Option<Rating> {
        self.climb().last().map(|it| it.after)
    }

    /// The recent rated games, the oldest first.
    pub fn climb(&self) -> impl Iterator<Item = Climb<'_>> {
        let mut rating = self.earlier;
        self.recent.iter().rev().filter_map(move |finished| {
            let after = finished.applied_to(rating)?;
            Some(Climb { finished, before: mem::replace(&mut rating, after), after })
        })
    }
}

fn count(levels: &mut [Tally], finished: &Finished, by: i32) {
    let index = usize::from(finished.level).checked_sub(1);
    let Some(tally) = index.and_then(|index| levels.get_mut(index)) else { return };
    let count = match (finished.score, finished.counts) {
        (Score::Won, true) => &mut tally.won,
        (Score::Drawn, true) => &mut tally.drawn,
        (Score::Lost, true) => &mut tally.lost,
        (Score::Won, false) => &mut tally.helped,
        (_, false) => return,
    };
    *count = count.saturating_add_signed(by);
}
