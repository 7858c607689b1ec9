//! The review of one game, from its start until another is asked for.

use std::future;
use std::time::Duration;

use ataxx_coach::{Judgement, Review, Reviewer};
use ataxx_game::Ply;
use ataxx_rules::Position;

use super::percent;
use crate::api::{MoveView, PerSide, ReviewProgress, ReviewView, SlipView};
use crate::errand::{Errand, next_report};

#[derive(Clone)]
enum Report {
    Percent(u8),
    Done(Review),
}

pub(crate) struct Reviewing {
    pub(crate) game: String,
    plies: Vec<Ply>,
    errand: Option<Errand<Report>>,
    latest: Report,
}

impl Reviewing {
    pub(crate) fn start(game: String, start: Position, plies: &[Ply]) -> Self {
        let moves: Vec<_> = plies.iter().map(|ply| ply.mv).collect();
        let errand = Errand::start(Duration::ZERO, move |stop, report| {
            let on_progress = |done| report(Report::Percent((99 * done / moves.len()) as u8));
            let review = Reviewer::new(stop).review(start, &moves, on_progress);
            review.into_iter().map(Report::Done).for_each(report);
        });
        Self { game, plies: plies.to_vec(), errand: Some(errand), latest: Report::Percent(0) }
    }

    /// A game that was taken back and played on is another one.
    pub(crate) fn is_of(&self, game: &str, plies: &[Ply]) -> bool {
        self.game == game && self.plies == plies
    }

    pub(crate) fn is_done(&self) -> bool {
        matches!(self.latest, Report::Done(_))
    }

    /// Waits until it has come further. Dropping the future loses nothing.
    pub(crate) async fn advanced(reviewing: &mut Option<Self>) {
        match reviewing {
            Some(it) => it.latest = next_report(&mut it.errand).await,
            None => future::pending().await,
        }
    }

    pub(crate) fn progress(&self) -> ReviewProgress {
        let percent = if let Report::Percent(percent) = self.latest { percent } else { 100 };
        ReviewProgress { game: self.game.clone(), percent }
    }

    /// Of the move that follows this many plies.
    pub(crate) fn judgement(&self, plies: usize) -> Option<Judgement> {
        let Report::Done(review) = &self.latest else { return None };
        review.moves.get(plies).copied()
    }

    pub(crate) fn view(&self) -> Option<ReviewView> {
        let Report::Done(review) = &self.latest else { return None };
        let turning_points = review.turning_points();
        let slip = |(plies, ply): (usize, &Ply)| {
            let judgement = review.moves.get(plies)?;
            let slip = judgement.slip?;
            Some(SlipView {
                plies,
                mark: slip.mark.into(),
                turning_point: turning_points.contains(&plies),
                chances: (percent(judgement.best), percent(judgement.played)),
                played: MoveView::new(&ply.before, ply.mv)?,
                better: MoveView::new(&ply.before, slip.better)?,
                cause: slip.cause.map(Into::into),
            })
        };
        Some(ReviewView {
            chances: review.chances.iter().copied().map(percent).collect(),
            accuracy: PerSide::each(|side| review.accuracy(side).map(percent)),
            slips: self.plies.iter().enumerate().filter_map(slip).collect(),
        })
    }
}
