//! How far a player has come. These types are also the stored format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::daily;
use super::stage::Stage;

const LOSSES_FOR_HEAD_START: usize = 3;
/// So a hard stage never blocks the way, and a good player can skip ahead.
const OPEN_AHEAD: usize = 3;

/// By the ids of the stages that were tried, the daily ones among them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Journey(BTreeMap<String, Best>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Best {
    stars: u8,
    /// The ids of the first games that were lost, until the stage is passed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    losses: Vec<String>,
}

impl Journey {
    /// Recording a game again changes nothing, unless it has earned more.
    pub fn record(&mut self, stage: &str, game: &str, stars: u8) {
        let best = self.0.entry(stage.into()).or_default();
        best.stars = best.stars.max(stars);
        if best.stars > 0 {
            best.losses.clear();
        } else if best.losses.len() < LOSSES_FOR_HEAD_START
            && best.losses.iter().all(|known| known != game)
        {
            best.losses.push(game.into());
        }
    }

    pub fn is_blank(&self) -> bool {
        self.0.is_empty()
    }

    pub fn stars(&self, stage: &str) -> u8 {
        self.0.get(stage).map_or(0, |best| best.stars)
    }

    pub fn offers_head_start(&self, stage: &str) -> bool {
        self.0.get(stage).is_some_and(|best| best.losses.len() >= LOSSES_FOR_HEAD_START)
    }

    /// How many stages lie behind the player: all up to the furthest that they have passed.
    pub fn reached(&self) -> usize {
        Stage::all().iter().rposition(|stage| self.stars(&stage.id) > 0).map_or(0, |last| last + 1)
    }

    pub fn is_open(&self, stage: &Stage) -> bool {
        stage.index().is_none_or(|index| index < self.reached() + OPEN_AHEAD)
    }

    /// The daily challenges that were passed in a row. One missed day between two does not end it,
    /// and today is not missed yet.
    pub fn streak(&self, today: u32) -> u32 {
        let (mut streak, mut missed) = (0, 0);
        for day in (0..=today).rev() {
            if self.stars(&daily::id(day)) > 0 {
                (streak, missed) = (streak + 1, 0);
            } else if day < today {
                missed += 1;
            }
            if missed > 1 {
                break;
            }
        }
        streak
    }
}
