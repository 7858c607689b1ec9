//! What a review comes to for the player.

use ataxx_coach::{Review, Slide};
use ataxx_game::{Ply, Seat};
use ataxx_rules::{AnyPosition, Side};

use crate::api::{BoardView, MoveView, PerSide, ReviewView, SideReview, SlideView, SlipView};
use crate::records::{Mistake, Origin, StoredGame};

/// The marked moves of the one person at this device.
pub(super) fn own_mistakes(stored: &StoredGame, review: &Review) -> Vec<Mistake> {
    let (game, is_ours) = (stored.game(), !matches!(stored.origin, Origin::Imported { .. }));
    let is_own = |side: Side| {
        is_ours && game.seats()[side] == Seat::Human && game.seats()[!side] != Seat::Human
    };
    let all = game.plies().iter().zip(&review.moves);
    let marked =
        all.filter(|(_, it)| is_own(it.side) && it.slip.is_some_and(|slip| slip.mark.is_some()));
    marked.filter_map(|(ply, &judgement)| Mistake::new(ply, judgement)).collect()
}

pub(super) fn view(review: &Review, plies: &[Ply]) -> ReviewView {
    let percent = |it: f64| it.round() as u8;
    let sides = PerSide::each(|side| SideReview {
        accuracy: review.accuracy(side).map(percent),
        costliest: review.costliest(side),
        practise: review.theme_to_practise(side),
    });
    let slip = |(index, ply): (usize, &Ply)| {
        let &judgement = review.moves.get(index)?;
        let is_costly = sides.of(judgement.side).costliest.contains(&index);
        let slip = judgement.slip.filter(|slip| slip.mark.is_some() || is_costly)?;
        let legal = |position: &AnyPosition, mv| {
            MoveView::new(position, mv).filter(|_| position.play(mv).is_ok())
        };
        Some(SlipView {
            plies: index,
            mark: slip.mark,
            chances: judgement.into(),
            played: legal(&ply.before, ply.mv)?,
            better: legal(&ply.before, slip.better)?,
            reply: slip.reply.and_then(|reply| legal(&ply.after, reply)),
            board: BoardView::new(&ply.after, None),
            cause: slip.cause,
        })
    };
    let number = |index: usize| Some(plies.get(index)?.before.move_number());
    let slide = |Slide { loser, first, last }| {
        Some(SlideView { loser, first: number(first)?, last: number(last)? })
    };
    ReviewView {
        chances: review.chances.iter().copied().map(percent).collect(),
        slide: review.slide().and_then(slide),
        slips: plies.iter().enumerate().filter_map(slip).collect(),
        sides,
    }
}
