use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use ataxx_engine::{Engine, Limits, Report};
use ataxx_rules::{Density, Move, Position, Size};

use crate::position;

fn search(position: &Position, limit: impl FnOnce(&mut Limits)) -> Option<Report> {
    let mut limits = Limits::default();
    limit(&mut limits);
    Engine::default().search(position, limits, &AtomicBool::new(false))
}

/// Whether the side to move can force a win within `plies`, by trying everything.
fn wins(position: &Position, plies: u8) -> bool {
    let mover = position.turn();
    let won = |p: &Position| p.outcome().is_some_and(|outcome| outcome.winner == Some(mover));
    let children = |p: &Position| {
        p.legal_moves().into_iter().map(|mv| p.play(mv).unwrap()).collect::<Vec<_>>()
    };
    children(position).iter().any(|after| match after.outcome() {
        None if plies >= 3 => children(after).iter().all(|p| won(p) || wins(p, plies - 2)),
        _ => won(after),
    })
}

#[test]
fn takes_a_win_in_one_and_stops_there() {
    let report = search(&position("x2o3/7/7/7/7/7/7 x 99 60"), |_| ()).unwrap();
    assert!(["a7c7", "a7c6"].contains(&report.best.to_string().as_str()));
    assert_eq!(report.depth, 1);
}

#[test]
fn passes_when_it_must_and_has_no_move_after_the_end() {
    let stuck = position("x--4/---4/---4/7/7/7/o6 x 3 9");
    assert_eq!(search(&stuck, |limits| limits.depth = Some(3)).unwrap().best, Move::Pass);
    assert_eq!(search(&position("x6/7/7/7/7/7/7 o 0 9"), |_| ()), None);
}

#[test]
fn avoids_the_no_clone_draw_when_ahead_and_takes_it_when_lost() {
    let ahead = position("xxxxx/xxxxx/xxx2/3oo/3oo x 99 60");
    let best = search(&ahead, |limits| limits.depth = Some(4)).unwrap().best;
    assert!(matches!(best, Move::Clone { .. }), "{best}");

    let lost = position("ooooooo/ooooooo/ooooooo/ooooooo/xxxxxoo/xxxxxoo/1xxxxoo x 99 60");
    let report = search(&lost, |limits| limits.depth = Some(4)).unwrap();
    assert!(matches!(report.best, Move::Jump { .. }));
    assert_eq!(report.score, 0);
}

#[test]
fn plays_whole_games_on_every_shape_and_sees_every_win_in_three_plies() {
    let mut wins_seen = 0;
    for (seed, size) in (0..).zip(Size::all()) {
        let mut position = Density::new(16).unwrap().start(size, seed);
        while let Some(report) = search(&position, |limits| limits.depth = Some(3)) {
            if position.empty().len() <= 3 && wins(&position, 3) {
                assert!(report.score > 20_000, "{position}: {report:?}");
                wins_seen += 1;
            }
            position = position.play(report.best).unwrap();
        }
        assert!(position.outcome().is_some());
    }
    assert!(wins_seen >= 20, "{wins_seen}");
}

#[test]
fn a_node_limit_holds_and_repeats() {
    let start = Position::start(Size::STANDARD);
    let report = search(&start, |limits| limits.nodes = Some(50_000)).unwrap();
    assert!((50_000..50_200).contains(&report.nodes), "{report:?}");
    assert_eq!(search(&start, |limits| limits.nodes = Some(50_000)), Some(report));
}

#[test]
fn stop_ends_a_search_that_has_no_limit() {
    let (start, stop) = (Position::start(Size::new(10, 10).unwrap()), AtomicBool::new(false));
    let report = thread::scope(|scope| {
        let search = scope.spawn(|| Engine::default().search(&start, Limits::default(), &stop));
        stop.store(true, Ordering::Relaxed);
        search.join().unwrap()
    });
    assert!(start.legal_moves().contains(&report.unwrap().best));
}
