use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use ataxx_engine::{Engine, Limits, Query, Report, plies_to_end};
use ataxx_rules::{Density, Move, Position, Size};

use crate::position;

const MIDDLE_GAME: &str = "xx4x/xo3x1/xoo4/3o3/2o4/1ooo1o1/oo4o x 1 15";

fn search(position: &Position, limit: impl FnOnce(&mut Limits)) -> Option<Report> {
    let mut limits = Limits::default();
    limit(&mut limits);
    Engine::default().search(position, &limits.into(), &AtomicBool::new(false), |_| ())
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
    assert!(["a7c7", "a7c6"].contains(&report.best().to_string().as_str()));
    assert_eq!(report.depth, 1);
}

#[test]
fn passes_when_it_must_and_has_no_move_after_the_end() {
    let stuck = position("x--4/---4/---4/7/7/7/o6 x 3 9");
    assert_eq!(search(&stuck, |limits| limits.depth = Some(3)).unwrap().best(), Move::Pass);
    assert_eq!(search(&position("x6/7/7/7/7/7/7 o 0 9"), |_| ()), None);
}

#[test]
fn avoids_the_no_clone_draw_when_ahead_and_takes_it_when_lost() {
    let ahead = position("xxxxx/xxxxx/xxx2/3oo/3oo x 99 60");
    let best = search(&ahead, |limits| limits.depth = Some(4)).unwrap().best();
    assert!(matches!(best, Move::Clone { .. }), "{best}");

    let lost = position("ooooooo/ooooooo/ooooooo/ooooooo/xxxxxoo/xxxxxoo/1xxxxoo x 99 60");
    let report = search(&lost, |limits| limits.depth = Some(4)).unwrap();
    assert!(matches!(report.best(), Move::Jump { .. }));
    assert_eq!(report.score(), 0);
}

#[test]
fn plays_whole_games_on_every_shape_and_sees_the_wins_in_three_plies_and_no_others() {
    let mut wins_seen = 0;
    for (seed, size) in (0..).zip(Size::all()) {
        let mut position = Density::new(16).unwrap().start(size, seed);
        while let Some(report) = search(&position, |limits| limits.depth = Some(3)) {
            if position.empty().len() <= 3 && wins(&position, 3) {
                let deeper = search(&position, |limits| limits.depth = Some(12)).unwrap();
                let plies = plies_to_end(deeper.score()).filter(|_| deeper.score() > 0);
                assert!(matches!(plies, Some(1..=3)), "{position}: {deeper:?}");
                wins_seen += 1;
            }
            if report.score() > 0 && plies_to_end(report.score()).is_some_and(|plies| plies <= 3) {
                assert!(wins(&position, 3), "{position}: {report:?}");
            }
            position = position.play(report.best()).unwrap();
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

/// Any change to the search or the weights changes these. Every CPU must give the same.
#[test]
fn the_nodes_of_a_search_are_the_same_everywhere() {
    let nodes = [MIDDLE_GAME, "xxx7/xxoo5o/1xoo4oo/3-2-3/10/10/3-2-3/2x7/ooxx4xx/ooo5xx o"]
        .map(|fen| search(&position(fen), |limits| limits.depth = Some(9)).unwrap().nodes);
    assert_eq!(nodes, [6773, 4962]);
}

#[test]
fn lines_are_legal_and_start_differently_with_the_best_first() {
    let (middle, mut engine, mut query) =
        (position(MIDDLE_GAME), Engine::default(), Query::default());
    (query.limits.depth, query.lines) = (Some(7), 4);
    for threads in [1, 3] {
        engine.set_threads(threads);
        let mut depths = Vec::new();
        let on_depth = |report: &Report| depths.push(report.depth);
        let lines =
            engine.search(&middle, &query, &AtomicBool::new(false), on_depth).unwrap().lines;
        assert_eq!(depths, [1, 2, 3, 4, 5, 6, 7]);
        assert!(lines.is_sorted_by_key(|line| -line.score));
        assert_eq!(lines.iter().map(|line| line.moves[0]).collect::<HashSet<_>>().len(), 4);
        for line in lines {
            assert!(line.moves.len() >= 5, "{line:?}");
            line.moves.iter().try_fold(middle, |at, &mv| at.play(mv)).unwrap();
        }
    }
}

#[test]
fn a_tiny_table_full_of_other_boards_never_gives_an_illegal_line() {
    let (mut engine, mut query) = (Engine::default(), Query::default());
    assert!(engine.set_table_bytes(64));
    query.limits.nodes = Some(3000);
    for size in Size::all() {
        let start = Position::start(size);
        let report = engine.search(&start, &query, &AtomicBool::new(false), |_| ()).unwrap();
        report.lines[0].moves.iter().try_fold(start, |at, &mv| at.play(mv)).unwrap();
    }
}

#[test]
fn sees_that_jumping_to_and_fro_holds_a_lost_board() {
    let lost = position("ooooooo/ooooooo/ooooooo/ooooooo/xxxxxoo/xxxxxoo/1xxxxoo x 0 1");
    assert_eq!(search(&lost, |limits| limits.depth = Some(10)).unwrap().score(), 0);
}

#[test]
fn stop_ends_a_search_that_has_no_limit() {
    let (start, stop) = (Position::start(Size::new(10, 10).unwrap()), AtomicBool::new(false));
    let report = thread::scope(|scope| {
        let search =
            scope.spawn(|| Engine::default().search(&start, &Query::default(), &stop, |_| ()));
        stop.store(true, Ordering::Relaxed);
        search.join().unwrap()
    });
    assert!(start.legal_moves().contains(&report.unwrap().best()));
}
