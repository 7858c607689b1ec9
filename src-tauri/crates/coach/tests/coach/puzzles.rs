//! Proves the puzzles again, on the bare rules.

use std::collections::HashSet;

use ataxx_coach::{Grade, Puzzle, Solver};
use ataxx_rules::{Ending, Move, Position, Side};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

/// Whether `side` wins within `plies`, by any ending but `barred`. It tries every move in turn.
fn wins(position: &Position, side: Side, plies: u8, barred: Option<Ending>) -> bool {
    if let Some(outcome) = position.outcome() {
        return outcome.winner == Some(side) && Some(outcome.ending) != barred;
    }
    let leads_to_a_win = |mv| wins(&position.play(mv).unwrap(), side, plies - 1, barred);
    match plies {
        0 => false,
        _ if position.turn() == side => position.legal_moves().into_iter().any(leads_to_a_win),
        _ => position.legal_moves().into_iter().all(leads_to_a_win),
    }
}

/// The first moves that win within `plies`.
fn solutions(position: &Position, plies: u8) -> Vec<Move> {
    let solves = |&mv: &Move| wins(&position.play(mv).unwrap(), position.turn(), plies - 1, None);
    position.legal_moves().into_iter().filter(solves).collect()
}

fn prove(puzzle: &Puzzle) {
    let &Puzzle { ref position, moves, solution } = puzzle;
    // Whether or not the reply to the last move counts, and no sooner.
    assert_eq!(solutions(position, 2 * moves), [solution], "{puzzle}");
    let after = position.play(solution).unwrap();
    assert!(wins(&after, position.turn(), 2 * moves - 2, None), "{puzzle}");
    assert!(!wins(position, position.turn(), 2 * moves - 2, None), "{puzzle}");
}

fn sample(count: usize) -> impl Iterator<Item = &'static Puzzle> {
    Puzzle::all().sample(&mut Pcg32::seed_from_u64(1), count)
}

#[test]
fn a_sample_of_the_puzzles_has_exactly_one_solution_each() {
    sample(40).for_each(prove);
}

#[test]
#[ignore = "slow: scripts/test --full runs it"]
fn every_puzzle_has_exactly_one_solution() {
    Puzzle::all().iter().for_each(prove);
    let needs_a_wipe_out = |it: &&Puzzle| {
        let after = it.position.play(it.solution).unwrap();
        !wins(&after, it.position.turn(), 2 * it.moves - 1, Some(Ending::WipeOut))
    };
    let wipe_outs = Puzzle::all().iter().filter(needs_a_wipe_out).count();
    println!("{wipe_outs} wipe-outs in {} puzzles", Puzzle::all().len());
    assert!(3 * wipe_outs <= Puzzle::all().len());
}

#[test]
fn the_collection_is_large_graded_and_varied() {
    let all = Puzzle::all();
    assert_eq!(all.len(), include_str!("../../src/puzzles/puzzles.txt").lines().count());
    assert!(all.len() >= 300 && all.is_sorted_by_key(Puzzle::grade));
    assert_eq!(all.iter().map(|it| it.position).collect::<HashSet<_>>().len(), all.len());
    assert!(all.iter().map(|it| it.position.size()).collect::<HashSet<_>>().len() >= 4);
    assert!(all.iter().all(|it| (1..=4).contains(&it.moves)));
    assert!(3 * all.iter().filter(|it| it.moves >= 2).count() >= 2 * all.len());
    for Puzzle { position, solution, .. } in all.iter().filter(|it| it.grade() != Grade::Easy) {
        let takes = |mv: Move| position.captures(mv.to().unwrap()).len();
        assert!(position.legal_moves().into_iter().any(|mv| takes(mv) > takes(*solution)));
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
    for &Puzzle { position, moves, solution } in sample(25) {
        let (mut solver, side) = (Solver::default(), position.turn());
        assert_eq!(solver.winning_move(&position, moves), Some(solution));
        for mv in position.legal_moves() {
            assert_eq!(solver.wins_with(&position, mv, moves), mv == solution);
            let after = position.play(mv).unwrap();
            let reply = solver.best_defence(&after, moves - 1);
            let after = reply.map_or(after, |reply| after.play(reply).unwrap());
            assert_eq!(wins(&after, side, 2 * moves - 2, None), mv == solution, "{position} {mv}");
        }
    }
}
