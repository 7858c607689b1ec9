//! The review of one game, from its start until another is asked for.

use ataxx_coach::{Judgement, Review};
use ataxx_game::Ply;

use crate::api::{MoveView, PerSide, ReviewProgress, ReviewView, SlipView};
use crate::context::Context;
use crate::records::{GameId, StoredGame};
use crate::search::{Finding, Search};
use crate::shell::JobId;

pub(super) struct GameReview {
    pub(super) game: GameId,
    pub(super) job: JobId,
    plies: Vec<Ply>,
    percent: u8,
    review: Option<Review>,
}

impl GameReview {
    pub(super) fn start(stored: &StoredGame, cx: &mut Context) -> Self {
        let (game, plies) = (stored.slot.id.clone(), stored.game().plies().to_vec());
        let (start, moves) = (*stored.game().start(), plies.iter().map(|ply| ply.mv).collect());
        Self {
            game,
            job: cx.search(Search::Review { start, moves }),
            plies,
            percent: 0,
            review: None,
        }
    }

    /// A game that was taken back and played on is another one.
    pub(super) fn is_of(&self, stored: &StoredGame) -> bool {
        self.game == stored.slot.id && self.plies == stored.game().plies()
    }

    pub(super) fn is_done(&self) -> bool {
        self.review.is_some()
    }

    pub(super) fn take_finding(&mut self, finding: Finding) {
        match finding {
            Finding::ReviewPercent(percent) => self.percent = percent,
            Finding::Review(review) => (self.percent, self.review) = (100, Some(review)),
            _ => {}
        }
    }

    pub(super) fn progress(&self) -> ReviewProgress {
        ReviewProgress { game: self.game.as_str().into(), percent: self.percent }
    }

    /// Of the move that follows this many plies.
    pub(super) fn judgement(&self, plies: usize) -> Option<Judgement> {
        self.review.as_ref()?.moves.get(plies).copied()
    }

    pub(super) fn view(&self) -> Option<ReviewView> {
        let review = self.review.as_ref()?;
        let (turning_points, percent) = (review.turning_points(), |it: f64| it.round() as u8);
        let slip = |(plies, ply): (usize, &Ply)| {
            let &judgement = review.moves.get(plies)?;
            let slip = judgement.slip?;
            Some(SlipView {
                plies,
                mark: slip.mark,
                turning_point: turning_points.contains(&plies),
                chances: judgement.into(),
                played: MoveView::new(&ply.before, ply.mv)?,
                better: MoveView::new(&ply.before, slip.better)?,
                cause: slip.cause,
            })
        };
        Some(ReviewView {
            chances: review.chances.iter().copied().map(percent).collect(),
            accuracy: PerSide::each(|side| review.accuracy(side).map(percent)),
            slips: self.plies.iter().enumerate().filter_map(slip).collect(),
        })
    }
}
