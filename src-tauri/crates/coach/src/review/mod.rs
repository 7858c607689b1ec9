//! Judges the moves of a game by the winning chances that they lose.

mod annotate;
mod assessment;
mod cause;
mod reviewer;

use ataxx_rules::{Move, Side};
pub use cause::Cause;
pub use reviewer::Reviewer;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::theme::Theme;

/// A move that loses this much is half accurate.
const HALF_ACCURATE: f64 = 2.0;
/// While the chances stay this near to 0 or 100, any move is as good as another.
const DECIDED: f64 = 10.0;
/// A move that loses less is as good as the best, as far as a review can tell.
const NOTICEABLE: f64 = 1.0;
const COSTLIEST_A_SIDE: usize = 3;
/// A slide runs from chances that are about even to those that are all but gone.
const STILL_OPEN: f64 = 40.0;
const ALL_BUT_GONE: f64 = 15.0;
/// A game that was broken off has a slide if it ended below this. It runs to about those chances.
const WELL_BEHIND: f64 = 35.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Mark {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Mark {
    pub fn for_loss(points: f64) -> Option<Self> {
        let marks = [(30.0, Self::Blunder), (20.0, Self::Mistake), (10.0, Self::Inaccuracy)];
        marks.into_iter().find(|&(least, _)| points >= least).map(|(_, mark)| mark)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    pub side: Side,
    /// The mover's chances in percent, with the best move and with the one that was played.
    pub best: f64,
    pub played: f64,
    /// Each marked move has one, and so have each side's costliest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub slip: Option<Slip>,
    choice: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slip {
    pub mark: Option<Mark>,
    pub better: Move,
    /// The opponent's best answer to the move that was played.
    pub reply: Option<Move>,
    pub cause: Cause,
    pub theme: Theme,
}

/// It is also the stored form.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// One for each ply.
    pub moves: Vec<Judgement>,
    /// Red's chances in percent, at the start and after each ply.
    pub chances: Vec<f64>,
}

/// The plies over which a side's chances went for good, as indices of the first and the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub loser: Side,
    pub first: usize,
    pub last: usize,
}

impl Judgement {
    /// In points of winning chance.
    pub fn loss(&self) -> f64 {
        self.best - self.played
    }

    fn mattered(&self) -> bool {
        self.choice && self.best > DECIDED && self.played < 100.0 - DECIDED
    }
}

impl Review {
    /// In percent, over the side's choices while the game was open.
    pub fn accuracy(&self, side: Side) -> Option<f64> {
        let counted = self.moves.iter().filter(|it| it.side == side && it.mattered());
        let shares: Vec<f64> = counted.map(|it| (-it.loss() / HALF_ACCURATE).exp2()).collect();
        (!shares.is_empty()).then(|| 100.0 * shares.iter().sum::<f64>() / shares.len() as f64)
    }

    /// The indices of the side's costliest moves, the worst first.
    pub fn costliest(&self, side: Side) -> Vec<usize> {
        let loss = |ply: usize| self.moves[ply].loss();
        let counts = |&ply: &usize| self.moves[ply].side == side && loss(ply) >= NOTICEABLE;
        let mut plies: Vec<usize> = (0..self.moves.len()).filter(counts).collect();
        plies.sort_by(|&a, &b| loss(b).total_cmp(&loss(a)));
        plies.truncate(COSTLIEST_A_SIDE);
        plies
    }

    /// The theme against which the side lost the most.
    pub fn theme_to_practise(&self, side: Side) -> Option<Theme> {
        let lost_to = |theme| -> f64 {
            let is_such =
                |it: &&Judgement| it.side == side && it.slip.is_some_and(|it| it.theme == theme);
            self.moves.iter().filter(is_such).map(Judgement::loss).sum()
        };
        let losses = Theme::ALL.map(|theme| (theme, lost_to(theme))).into_iter();
        losses.filter(|it| it.1 > 0.0).max_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0)
    }

    /// None if the game stayed open, or never was.
    pub fn slide(&self) -> Option<Slide> {
        let loser = if *self.chances.last()? < 50.0 { Side::Red } else { Side::Blue };
        let own = |reds: &f64| if loser == Side::Red { *reds } else { 100.0 - reds };
        let first = self.chances.iter().rposition(|it| own(it) >= STILL_OPEN)?;
        let end = own(self.chances.last()?);
        let gone = ALL_BUT_GONE.max(end + STILL_OPEN - WELL_BEHIND);
        let last = self.chances.iter().rposition(|it| own(it) > gone)?;
        (end < WELL_BEHIND && last < self.moves.len()).then_some(Slide { loser, first, last })
    }
}
