//! Judges the moves of a game by the winning chances that they lose.

mod assessment;
mod cause;

use std::sync::atomic::{AtomicBool, Ordering};

use assessment::Assessment;
use ataxx_engine::{Engine, Limits};
use ataxx_rules::{Move, Position, Side};
pub use cause::Cause;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::chances::{Chances, Outlook};

const TABLE_BYTES: usize = 4 << 20;
/// A move that seems to lose this much is compared with the best once more, on equal terms.
const SUSPICIOUS: f64 = 6.0;
/// A move that loses this much is half accurate.
const HALF_ACCURATE: f64 = 15.0;
/// While the chances stay this near to 0 or 100, any move is as good as another.
const DECIDED: f64 = 3.0;
const TURNING_POINTS_A_SIDE: usize = 3;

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
    pub slip: Option<Slip>,
    had_a_choice: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slip {
    pub mark: Mark,
    pub better: Move,
    pub cause: Option<Cause>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// One for each ply.
    pub moves: Vec<Judgement>,
    /// Red's chances in percent, at the start and after each ply.
    pub chances: Vec<f64>,
}

/// Each has a table of its own and counts nodes, not time, so a review repeats exactly.
pub struct Reviewer<'a> {
    engine: Engine,
    limits: Limits,
    stop: &'a AtomicBool,
}

impl<'a> Reviewer<'a> {
    /// For each position that is searched.
    pub const NODES: u64 = 30_000;

    /// It takes only the weights from `engine`.
    pub fn new(engine: &Engine, stop: &'a AtomicBool) -> Self {
        let mut limits = Limits::default();
        limits.nodes = Some(Self::NODES);
        Self { engine: engine.sibling(TABLE_BYTES), limits, stop }
    }

    /// `None` if it is stopped, or a move is not legal. `on_progress` gets the plies done.
    pub fn review(
        self,
        start: Position,
        moves: &[Move],
        mut on_progress: impl FnMut(usize),
    ) -> Option<Review> {
        let mut positions = vec![start];
        for &mv in moves {
            positions.push(positions.last()?.play(mv).ok()?);
        }
        // From the end back, so that the table knows what each move led to.
        let mut after = self.assess(positions.pop()?)?;
        let mut review = Review { moves: Vec::new(), chances: vec![after.reds_chance()] };
        for (&position, &mv) in positions.iter().zip(moves).rev() {
            let mut before = self.assess(position)?;
            let judgement = self.judge(&before, mv, &after)?;
            if judgement.slip.is_some() || !judgement.had_a_choice {
                before.chance = judgement.best;
            }
            review.moves.push(judgement);
            review.chances.push(before.reds_chance());
            on_progress(review.moves.len());
            after = before;
        }
        review.moves.reverse();
        review.chances.reverse();
        Some(review)
    }

    /// Judges `mv` in place of a move that a review has judged, by that review's measure. A search
    /// of its own would set another one, and could pass what is no better than the marked move.
    pub fn judge_instead(self, position: Position, mv: Move, of: &Judgement) -> Option<Judgement> {
        let played = 100.0 - self.assess(position.play(mv).ok()?)?.chance;
        let best = of.best.max(played);
        let slip = Mark::for_loss(best - played).zip(of.slip);
        let slip = slip.map(|(mark, Slip { better, .. })| Slip { mark, better, cause: None });
        Some(Judgement { best, played, slip, ..*of })
    }

    fn assess(&self, position: Position) -> Option<Assessment> {
        let report = self.engine.search(&position, &self.limits.into(), self.stop, |_| ());
        let winner = position.outcome().and_then(|outcome| outcome.winner);
        let at_the_end = winner.map_or(50.0, |side| 100.0 * f64::from(side == position.turn()));
        let score = report.as_ref().map(|report| report.score());
        let assessment = Assessment {
            position,
            chance: score.map_or(at_the_end, |score| Chances::FITTED.of(&position, score)),
            best: report.map(|report| report.best()),
            outlook: score.map(|score| Outlook::of(&position, score)),
        };
        (!self.stop.load(Ordering::Relaxed)).then_some(assessment)
    }

    fn judge(&self, before: &Assessment, mv: Move, after: &Assessment) -> Option<Judgement> {
        let (position, played, better) = (before.position, 100.0 - after.chance, before.best?);
        let mut judgement = Judgement {
            side: position.turn(),
            best: if mv == better { played } else { before.chance.max(played) },
            played,
            slip: None,
            had_a_choice: position.legal_moves().len() > 1,
        };
        if judgement.loss() >= SUSPICIOUS {
            let instead = self.assess(position.play(better).ok()?)?;
            judgement.best = (100.0 - instead.chance).max(played);
            let cause = cause::find(before, mv, after, &instead);
            judgement.slip =
                Mark::for_loss(judgement.loss()).map(|mark| Slip { mark, better, cause });
        }
        Some(judgement)
    }
}

impl Judgement {
    /// In points of winning chance.
    pub fn loss(&self) -> f64 {
        self.best - self.played
    }

    fn mattered(&self) -> bool {
        self.best > DECIDED && self.played < 100.0 - DECIDED
    }
}

impl Review {
    /// In percent, over the side's choices while the game was open, or else over all of them.
    pub fn accuracy(&self, side: Side) -> Option<f64> {
        let choices = || self.moves.iter().filter(|it| it.side == side && it.had_a_choice);
        let any_mattered = choices().any(Judgement::mattered);
        let counted = choices().filter(|it| it.mattered() || !any_mattered);
        let shares: Vec<f64> = counted.map(|it| (-it.loss() / HALF_ACCURATE).exp2()).collect();
        (!shares.is_empty()).then(|| 100.0 * shares.iter().sum::<f64>() / shares.len() as f64)
    }

    /// The indices of each side's costliest slips, in the order of the game.
    pub fn turning_points(&self) -> Vec<usize> {
        let worst_of = |side| {
            let slipped =
                |&ply: &usize| self.moves[ply].side == side && self.moves[ply].slip.is_some();
            let mut plies: Vec<usize> = (0..self.moves.len()).filter(slipped).collect();
            plies.sort_by(|&a, &b| self.moves[b].loss().total_cmp(&self.moves[a].loss()));
            plies.into_iter().take(TURNING_POINTS_A_SIDE)
        };
        let mut plies: Vec<usize> = Side::BOTH.into_iter().flat_map(worst_of).collect();
        plies.sort_unstable();
        plies
    }
}
