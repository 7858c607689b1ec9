//! Short and seeded versions of what benches/tables.rs measures.

#![cfg(test)]

mod table;

use std::sync::atomic::AtomicBool;

use ataxx_party::Strength::{Easy, Expert, Hard, Medium};
use ataxx_party::{Limits, Strength};
use ataxx_rules::AnyPosition;
use table::Player::{self, Child, Computer, Greedy};
use table::firsts;

const NODES: u64 = 10_000;

fn start(size: &str) -> AnyPosition {
    AnyPosition::party_start(size.parse().unwrap(), 0).unwrap()
}

fn choose(strength: Strength, fen: &str, seed: u64) -> Option<String> {
    let (position, limits) = (fen.parse().unwrap(), Limits { nodes: Some(NODES), time: None });
    let (moves, stop) = (AnyPosition::legal_moves(&position), AtomicBool::new(false));
    Some(strength.choose(&position, moves, seed, limits, &stop)?.mv.to_string())
}

/// In percent, over all the seats.
fn first(player: Player, others: Player, size: &str, games: u32) -> f64 {
    let seats = start(size).colours();
    seats.iter().map(|&it| player.firsts(it, others, start(size), games)).sum::<f64>()
        / seats.len() as f64
}

#[test]
fn each_quick_strength_beats_a_table_of_the_one_below_and_a_child_the_lowest() {
    let [easy, medium, hard] = [Easy, Medium, Hard].map(|it| Computer(it, NODES));
    for (size, chance) in [("hex4", 100.0 / 3.0), ("7", 25.0)] {
        assert!(first(Child, easy, size, 100) >= chance);
        assert!(first(medium, easy, size, 50) >= 1.5 * chance);
        assert!(first(hard, medium, size, 25) >= 1.5 * chance);
    }
}

#[test]
fn the_top_strength_beats_greedy_players() {
    assert!(first(Computer(Expert, NODES), Greedy, "hex4", 10) >= 90.0);
}

#[test]
fn no_seat_wins_far_more_than_its_share() {
    for size in ["hex4", "8"] {
        let shares = firsts(|_| Computer(Medium, NODES), start(size), 300);
        assert!(shares.iter().all(|share| share * shares.len() as f64 <= 150.0), "{shares:?}");
    }
}

#[test]
fn it_takes_from_whoever_stands_between_it_and_first_place() {
    // Red can take two of A's on b3 or two of B's on h3, and A has more.
    let board = "AAA---B--/AA--x--BB/-1xxxxx1-/---------/---------";
    for (leader, other) in [("o", "g"), ("g", "o"), ("y", "o"), ("o", "y"), ("g", "y"), ("y", "g")]
    {
        let fen = format!("{} x party", board.replace('A', leader).replace('B', other));
        assert!((0..5).all(|seed| choose(Expert, &fen, seed).unwrap() == "b3"), "{fen}");
    }
}

#[test]
fn it_answers_even_when_stopped_or_without_a_budget_and_not_after_the_end() {
    let (position, none) = (start("10"), Limits { nodes: Some(0), time: Some(Default::default()) });
    for strength in [Easy, Medium, Hard, Expert] {
        for (limits, stop) in [(none, false), (Limits::default(), true)] {
            let choice =
                strength.choose(&position, position.legal_moves(), 1, limits, &stop.into());
            assert!(position.play(choice.unwrap().mv).is_ok());
        }
        assert_eq!(choose(strength, "x4/5/5/5/5 x party", 1), None);
    }
}

#[test]
fn it_stops_jumping_before_the_game_would_end_for_want_of_a_clone() {
    let fen = |plies| format!("x2ooo/3ooo/3ooo/6/6/y4g x {plies} 40 party");
    assert!((0..20).any(|seed| choose(Medium, &fen(0), seed).unwrap() == "a6c5"));
    assert!((0..20).all(|seed| choose(Medium, &fen(60), seed).unwrap().len() == 2));
}
