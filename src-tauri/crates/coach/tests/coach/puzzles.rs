//! Proves the puzzles again on the bare rules, or else searches them again.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use ataxx_coach::{Grade, Puzzle, Solver, Theme};
use ataxx_engine::{Engine, Query, expected_points};
use ataxx_rules::{Move, Position, Side, Tiling};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

/// Whether `side` wins within `plies`. It tries every move in turn.
fn wins(position: &Position, side: Side, plies: u8) -> bool {
    if let Some(outcome) = position.outcome() {
        return outcome.winner == Some(side);
    }
    let leads_to_a_win = |mv| wins(&position.play(mv).unwrap(), side, plies - 1);
    match plies {
        0 => false,
        _ if position.turn() == side => position.legal_moves().into_iter().any(leads_to_a_win),
        _ => position.legal_moves().into_iter().all(leads_to_a_win),
    }
}

/// The first moves that win within `plies`.
fn solutions(position: &Position, plies: u8) -> Vec<Move> {
    let solves = |&mv: &Move| wins(&position.play(mv).unwrap(), position.turn(), plies - 1);
    position.legal_moves().into_iter().filter(solves).collect()
}

fn prove(puzzle: &Puzzle) {
    let (position, moves, solution) = (&puzzle.position, puzzle.moves(), puzzle.line[0]);
    // Whether or not the reply to the last move counts, and no sooner.
    assert_eq!(solutions(position, 2 * moves), [solution], "{puzzle}");
    let after = position.play(solution).unwrap();
    assert!(wins(&after, position.turn(), 2 * moves - 2), "{puzzle}");
    assert!(!wins(position, position.turn(), 2 * moves - 2), "{puzzle}");
}

fn confirm(puzzle: &Puzzle) {
    let (mut position, mut query) = (puzzle.position, Query::default());
    (query.lines, query.limits.nodes) = (2, Some(60_000));
    for &mv in &puzzle.line {
        if position.turn() == puzzle.position.turn() {
            let engine = Engine::with_table_bytes(16 * 60_000);
            let report = engine.search(&position, &query, &AtomicBool::new(false), |_| ()).unwrap();
            let [best, second] = [0, 1].map(|rank| expected_points(report.lines[rank].score));
            assert!(report.best() == mv && best - second >= 0.15, "{puzzle}");
        }
        position = position.play(mv).unwrap();
    }
}

fn check(puzzle: &Puzzle) {
    if puzzle.is_proved { prove(puzzle) } else { confirm(puzzle) }
}

fn sample(count: usize) -> impl Iterator<Item = &'static Puzzle> {
    Puzzle::all().sample(&mut Pcg32::seed_from_u64(1), count)
}

#[test]
fn a_sample_of_the_puzzles_has_one_clearly_best_line_each() {
    sample(50).for_each(check);
}

#[test]
#[ignore = "slow: scripts/test --full runs it"]
fn every_puzzle_has_one_clearly_best_line() {
    Puzzle::all().iter().for_each(check);
}

#[test]
fn the_collection_is_large_graded_and_varied() {
    let all = Puzzle::all();
    assert_eq!(all.len(), include_str!("../../src/puzzles/puzzles.txt").lines().count());
    assert!(all.len() >= 1000 && all.is_sorted_by_key(|it| it.grade));
    assert_eq!(all.iter().map(|it| it.position).collect::<HashSet<_>>().len(), all.len());
    assert!(all.iter().map(|it| it.position.size()).collect::<HashSet<_>>().len() >= 6);
    assert!(all.iter().filter(|it| it.position.tiling() == Tiling::Hexagons).count() >= 100);
    assert!(5 * all.iter().filter(|it| it.position.empty().len() <= 5).count() <= all.len());
    assert!(all.iter().all(|it| Theme::of(&it.position, &it.line) == Some(it.theme)));
    assert!(
        Theme::ALL.iter().all(|&theme| all.iter().filter(|it| it.theme == theme).count() >= 10)
    );
    for grade in Grade::ALL {
        let share = |is_such: &dyn Fn(&Puzzle) -> bool| {
            let of_grade = || all.iter().filter(|it| it.grade == grade);
            of_grade().filter(|it| is_such(it)).count() as f64 / of_grade().count() as f64
        };
        assert!(
            Theme::ALL.iter().all(|&theme| share(&|it| it.theme == theme) <= 0.25),
            "{grade:?}"
        );
        let by_rote = share(&Puzzle::is_greedy).max(share(&Puzzle::is_the_only_clone));
        assert!(grade == Grade::Easy || by_rote <= 0.2, "{grade:?}");
    }
}

#[test]
fn the_days_go_through_every_puzzle() {
    let count = Puzzle::all().len();
    let days = (20_000..).take(count).map(Puzzle::of_the_day);
    assert_eq!(days.collect::<HashSet<_>>(), (0..count).collect());
    assert!(Puzzle::of_the_day(u32::MAX) < count);
}

#[test]
fn the_solver_agrees_on_every_first_move_and_refutes_the_wrong_ones() {
    for puzzle in sample(100).filter(|it| it.is_proved) {
        let (position, moves, solution) = (puzzle.position, puzzle.moves(), puzzle.line[0]);
        let (mut solver, side) = (Solver::default(), position.turn());
        assert_eq!(solver.winning_move(&position, moves), Some(solution));
        for mv in position.legal_moves() {
            assert_eq!(solver.wins_with(&position, mv, moves), mv == solution);
            let after = position.play(mv).unwrap();
            let reply = solver.best_defence(&after, moves - 1);
            let after = reply.map_or(after, |reply| after.play(reply).unwrap());
            assert_eq!(wins(&after, side, 2 * moves - 2), mv == solution, "{position} {mv}");
        }
    }
}
