//! How stars are earned and kept.

use std::time::Duration;

use ataxx_coach::{Attempt, Goal, Journey, Stage};
use ataxx_rules::{Move, Side};

fn attempt(fen: &str, moves: &str) -> Attempt {
    let moves: Vec<Move> = moves.split_whitespace().map(|mv| mv.parse().unwrap()).collect();
    Attempt::new(fen.parse().unwrap(), Side::Red, &moves)
}

#[test]
fn each_goal_is_met_at_its_number_and_not_beyond() {
    // Red clones, blue clones, and red jumps to take both.
    let mut won = attempt("4o/5/5/5/x4 x", "b2 d5 b2d4");
    won.time_left = Some(Duration::from_secs(10));
    let earns = |goal| won.stars([Goal::Win, goal, goal])[1];
    let met = [Goal::WinBy(4), Goal::WinWithin(2), Goal::Keep(4), Goal::Capture(2)];
    let more = [Goal::FewJumps(1), Goal::TimeLeft(10), Goal::WipeOut, Goal::NoHelp];
    assert_eq!([met, more].map(|goals| goals.map(earns)), [[true; 4]; 2]);
    let missed = [Goal::WinBy(5), Goal::WinWithin(1), Goal::Keep(5), Goal::Capture(3)];
    assert_eq!(missed.map(earns), [false; 4]);
    assert_eq!([Goal::FewJumps(0), Goal::TimeLeft(11)].map(earns), [false; 2]);
}

#[test]
fn no_star_comes_before_the_end_or_without_the_first_goal() {
    let goals = [Goal::Keep(1), Goal::NoHelp, Goal::FewJumps(0)];
    assert_eq!(attempt("4o/5/5/5/x4 x", "b2").stars(goals), [false; 3]);
    let full = attempt("ooooo/ooooo/ooooo/xxxxx/xxxx1 x", "e1");
    assert_eq!(full.stars(goals), [true; 3]);
    assert_eq!(full.stars([Goal::Win, Goal::NoHelp, Goal::Keep(1)]), [false; 3]);
}

#[test]
fn a_goal_is_missed_as_soon_as_it_is_out_of_reach() {
    let going_on = attempt("4o/5/5/5/x4 x", "a1a3 d5 a2");
    let missed = [Goal::WinWithin(1), Goal::FewJumps(0)];
    assert_eq!(missed.map(|goal| going_on.has_missed(goal)), [true; 2]);
    let open = [Goal::Win, Goal::WinWithin(3), Goal::FewJumps(1), Goal::Capture(5)];
    assert_eq!(open.map(|goal| going_on.has_missed(goal)), [false; 4]);
}

#[test]
fn three_different_losses_bring_a_head_start_and_the_best_result_stays() {
    let (mut journey, stage) = (Journey::default(), &Stage::all()[0].id);
    for game in ["a", "b", "b"] {
        journey.record(stage, game, 0);
    }
    assert!(!journey.offers_head_start(stage));
    journey.record(stage, "c", 0);
    assert!(journey.offers_head_start(stage));
    for (game, stars) in [("d", 2), ("e", 1), ("f", 0)] {
        journey.record(stage, game, stars);
    }
    assert_eq!((journey.stars(stage), journey.offers_head_start(stage)), (2, false));
}

#[test]
fn three_stages_are_open_beyond_the_furthest_that_is_passed() {
    let mut journey = Journey::default();
    let open = |journey: &Journey| Stage::all().iter().filter(|it| journey.is_open(it)).count();
    assert_eq!(open(&journey), 3);
    journey.record(&Stage::all()[2].id, "a", 1);
    assert_eq!(open(&journey), 6);
}

#[test]
fn a_streak_forgives_one_missed_day_and_not_two() {
    let mut journey = Journey::default();
    for day in [0, 97, 100, 101, 103] {
        journey.record(&Stage::of_the_day(day).id, "a", 1);
    }
    journey.record(&Stage::of_the_day(104).id, "b", 0);
    assert_eq!([0, 103, 104, 105, 106].map(|today| journey.streak(today)), [1, 3, 3, 3, 0]);
}
