use std::sync::atomic::{AtomicBool, Ordering};

use ataxx_coach::{Cause, Mark, Outlook, Puzzle, Review, Reviewer, Slide, Slip};
use ataxx_engine::Engine;
use ataxx_rules::{Move, Position, Side};

use crate::games;

fn review(start: Position, moves: &[Move]) -> Review {
    Reviewer::new(&Engine::default(), &AtomicBool::new(false)).review(start, moves, |_| ()).unwrap()
}

fn slip(fen: &str, mv: &str) -> Option<Slip> {
    review(fen.parse().unwrap(), &[mv.parse().unwrap()]).moves[0].slip
}

#[test]
fn the_marks_begin_at_10_20_and_30_points() {
    use Mark::{Blunder, Inaccuracy, Mistake};
    assert_eq!(
        [9.9, 10.0, 19.9, 20.0, 29.9, 30.0].map(Mark::for_loss),
        [None, Some(Inaccuracy), Some(Inaccuracy), Some(Mistake), Some(Mistake), Some(Blunder)]
    );
}

#[test]
fn a_review_repeats_and_tells_the_stronger_side() {
    let (moves, positions) = games::play(10, 4, 1);
    let first = review(positions[0], &moves);
    assert_eq!(first, review(positions[0], &moves));
    assert_eq!((first.moves.len(), first.chances.len()), (moves.len(), positions.len()));
    assert!((35.0..65.0).contains(&first.chances[0]) && first.chances.last() == Some(&100.0));
    assert!(first.accuracy(Side::Red) > first.accuracy(Side::Blue));

    let costliest = first.costliest(Side::Blue);
    assert!(costliest.len() == 3 && first.theme_to_practise(Side::Blue).is_some());
    assert!(costliest.is_sorted_by(|&a, &b| first.moves[a].loss() >= first.moves[b].loss()));
    for ply in costliest {
        let Slip { better, reply, .. } = first.moves[ply].slip.unwrap();
        assert!(better != moves[ply] && positions[ply].play(better).is_ok());
        assert!(positions[ply + 1].play(reply.unwrap()).is_ok());
    }
    let Slide { loser, first: from, last } = first.slide().unwrap();
    assert!(loser == Side::Blue && first.chances[from] <= 60.0 && first.chances[last + 1] >= 85.0);
}

#[test]
fn a_forced_win_that_is_given_away_is_never_a_mere_inaccuracy() {
    let mut marks = Vec::new();
    for puzzle in Puzzle::all().iter().filter(|it| it.is_proved && it.moves() <= 2).take(12) {
        for &mv in puzzle.position.legal_moves().iter().take(8) {
            marks.extend(review(puzzle.position, &[mv]).moves[0].slip.and_then(|it| it.mark));
        }
    }
    assert!(marks.len() > 20 && !marks.contains(&Mark::Inaccuracy), "{marks:?}");
}

#[test]
fn moves_in_a_lost_position_earn_nothing() {
    let lost = "x5o/3oooo/3oooo/3oooo/ooooooo/ooooooo/ooooooo x".parse().unwrap();
    assert_eq!(review(lost, &["a6".parse().unwrap()]).accuracy(Side::Red), None);
}

#[test]
fn a_slip_has_its_plain_cause() {
    let cause = |fen, mv| slip(fen, mv).unwrap().cause;
    let last_square = "ooooo/ooooo/xx1oo/xxxoo/xxxxo x";
    assert_eq!(slip(last_square, "c3"), None);
    assert_eq!(cause(last_square, "c1c3"), Cause::MissesWin { moves: 1 });
    assert_eq!(cause("o6/7/7/4o2/7/7/x6 x", "a1c1"), Cause::AllowsWin { moves: 1 });
    let blocks = "4ooo/4ooo/3oooo/7/xxxo3/xxx4/xxx4 x";
    assert_eq!(cause(blocks, "b2d1"), Cause::LeavesHole { takes: 8 });
}

#[test]
fn a_review_reports_its_progress_and_can_be_stopped() {
    let ((moves, positions), stop, mut told) =
        (games::play(4, 4, 1), AtomicBool::new(false), Vec::new());
    let stopped = Reviewer::new(&Engine::default(), &stop).review(positions[0], &moves, |done| {
        told.push(done);
        stop.store(done == 3, Ordering::Relaxed);
    });
    assert_eq!((stopped, told), (None, vec![1, 2, 3]));
}

#[test]
fn a_game_without_moves_has_no_accuracy() {
    let start = "x3o/5/5/5/o3x x".parse().unwrap();
    let review = review(start, &[]);
    assert_eq!((review.accuracy(Side::Red), review.chances.len()), (None, 1));
    assert_eq!(Outlook::of(&start, 0), Outlook::Chance { percent: 50 });
}
