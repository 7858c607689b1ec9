//! The searches behind a review.

use std::sync::atomic::{AtomicBool, Ordering};

use ataxx_engine::{Engine, Limits};
use ataxx_rules::{Move, Position, Side};

use super::assessment::Assessment;
use super::{Cause, Judgement, Mark, Review, Slip};
use crate::chances::{Chances, Outlook};
use crate::theme::Theme;

const TABLE_BYTES: usize = 4 << 20;
/// A move that seems to lose this much is compared with the best once more, on equal terms.
const SUSPICIOUS: f64 = 6.0;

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
        let (mut seen, mut judgements) = (vec![self.assess(positions.pop()?)?], Vec::new());
        for (&position, &mv) in positions.iter().zip(moves).rev() {
            let mut before = self.assess(position)?;
            let mut judgement = glance(&before, mv, seen.last()?);
            if judgement.loss() >= SUSPICIOUS {
                judgement = self.examine(&before, mv, seen.last()?)?;
            }
            if judgement.slip.is_some() || !judgement.choice {
                before.chance = judgement.best;
            }
            judgements.push(judgement);
            seen.push(before);
            on_progress(judgements.len());
        }
        judgements.reverse();
        seen.reverse();

        let chances = seen.iter().map(Assessment::reds_chance).collect();
        let mut review = Review { moves: judgements, chances };
        // A second look may make a move cheaper, and so another one of the costliest.
        let unexplained = |review: &Review| {
            let mut costliest = Side::BOTH.into_iter().flat_map(|side| review.costliest(side));
            costliest.find(|&ply| review.moves[ply].slip.is_none())
        };
        while let Some(ply) = unexplained(&review) {
            review.moves[ply] = self.examine(&seen[ply], moves[ply], &seen[ply + 1])?;
        }
        Some(review)
    }

    /// The mover's chances after a move, by a review's measure.
    pub fn chance_after(self, position: Position, mv: Move) -> Option<f64> {
        Some(100.0 - self.assess(position.play(mv).ok()?)?.chance)
    }

    fn assess(&self, position: Position) -> Option<Assessment> {
        let report = self.engine.search(&position, &self.limits.into(), self.stop, |_| ());
        let winner = position.outcome().and_then(|outcome| outcome.winner);
        let at_the_end = winner.map_or(50.0, |side| 100.0 * f64::from(side == position.turn()));
        let score = report.as_ref().map(|report| report.score());
        let assessment = Assessment {
            position,
            chance: score.map_or(at_the_end, |score| Chances::FITTED.of(&position, score)),
            line: report.map(|mut report| report.lines.swap_remove(0).moves).unwrap_or_default(),
            outlook: score.map(|score| Outlook::of(&position, score)),
        };
        (!self.stop.load(Ordering::Relaxed)).then_some(assessment)
    }

    /// Weighs the move against the best one, and says why it is worse.
    fn examine(&self, before: &Assessment, mv: Move, after: &Assessment) -> Option<Judgement> {
        let (position, better) = (before.position, before.best()?);
        let (mut judgement, instead) =
            (glance(before, mv, after), self.assess(position.play(better).ok()?)?);
        // A win that is proved stands, even if the second search does not see it.
        if !before.is_won() {
            judgement.best = (100.0 - instead.chance).max(judgement.played);
        }
        let least = if before.is_won() { Mark::Mistake } else { Mark::Inaccuracy };
        let mark = Mark::for_loss(judgement.loss()).map(|mark| mark.max(least));
        let cause = Cause::find(before, mv, after, &instead);
        let theme = Theme::of(&position, &[better]).unwrap_or(cause.remedy(&position));
        judgement.slip = Some(Slip { mark, better, reply: after.best(), cause, theme });
        Some(judgement)
    }
}

fn glance(before: &Assessment, mv: Move, after: &Assessment) -> Judgement {
    let played = 100.0 - after.chance;
    Judgement {
        side: before.position.turn(),
        best: if Some(mv) == before.best() { played } else { before.chance.max(played) },
        played,
        slip: None,
        choice: before.position.legal_moves().len() > 1,
    }
}
