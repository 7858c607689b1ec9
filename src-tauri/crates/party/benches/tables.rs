//! How the strengths do at a table, and how fair the starts are. docs/party.md has the figures.

#![allow(clippy::unwrap_used)]

#[path = "../tests/party/table.rs"]
mod table;

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use ataxx_party::Limits;
use ataxx_party::Strength::{Easy, Expert, Hard, Medium};
use ataxx_rules::{AnyPosition, Size};
use rand::SeedableRng;
use rand_pcg::Pcg32;
use table::Player::{self, Child, Computer, Greedy};
use table::firsts;

const USAGE: &str = "give speed, greedy, ladder or fairness, then the top strength's nodes a move, \
    the games, and any boards, such as hex4 or 8/1 for 8×8 with the first pattern of barriers";

fn main() {
    // `cargo bench` passes a flag of its own.
    let words: Vec<_> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let [what, nodes, games, boards @ ..] = &words[..] else { return println!("{USAGE}") };
    let (nodes, games) = (nodes.parse().unwrap(), games.parse().unwrap());
    let [easy, medium, hard, expert] = [Easy, Medium, Hard, Expert].map(|it| Computer(it, nodes));
    for (name, start) in starts(boards) {
        let by_seat = |player: Player, others| -> Vec<f64> {
            start.colours().iter().map(|&seat| player.firsts(seat, others, start, games)).collect()
        };
        let times_chance = |(player, others)| by_seat(player, others).iter().sum::<f64>() / 100.0;
        let top_share = |player| {
            let shares = firsts(|_| player, start, games);
            shares.iter().copied().fold(0.0, f64::max) * shares.len() as f64 / 100.0
        };
        match what.as_str() {
            "speed" => println!("{name}: {:.0} nodes in 100 ms", speed(start, nodes, games) / 10.0),
            "greedy" => println!("{name}: first in {:.0?}%, by seat", by_seat(expert, Greedy)),
            // With no nodes these two measure all but the top strength, which is slow.
            "ladder" if nodes == 0 => {
                let pairs = [(Child, easy), (medium, easy), (hard, medium)];
                println!("{name}: child, medium, hard {:.2?}", pairs.map(times_chance));
            }
            "ladder" => println!("{name}: expert {:.2}", times_chance((expert, hard))),
            "fairness" if nodes == 0 => {
                let shares = [Child, Greedy, easy, medium, hard].map(top_share);
                println!("{name}: child, greedy, easy, medium, hard {shares:.2?}");
            }
            "fairness" => println!("{name}: expert {:.2}", top_share(expert)),
            _ => return println!("{USAGE}"),
        }
    }
}

fn starts(boards: &[String]) -> Vec<(String, AnyPosition)> {
    let named = |size: Size, pattern| {
        let size_name =
            size.hexagon_side().map_or(size.width().to_string(), |it| format!("hex{it}"));
        let name = format!("{size_name}/{pattern}");
        let is_chosen = boards.is_empty() || boards.contains(&name) || boards.contains(&size_name);
        Some((name, AnyPosition::party_start(size, pattern).filter(|_| is_chosen)?))
    };
    Size::all().flat_map(|size| (0..3).filter_map(move |pattern| named(size, pattern))).collect()
}

/// Nodes a second, in the positions of greedy games.
fn speed(start: AnyPosition, nodes: u64, games: u32) -> f64 {
    let (limits, stop) = (Limits { nodes: Some(nodes), time: None }, AtomicBool::new(false));
    let (mut searched, mut time, rng) = (0, Duration::ZERO, &mut Pcg32::seed_from_u64(1));
    for mut position in (0..games).map(|_| start) {
        while position.ending().is_none() {
            let (started, moves) = (Instant::now(), position.legal_moves());
            searched += Expert.choose(&position, moves, 0, limits, &stop).unwrap().nodes;
            time += started.elapsed();
            position = position.play(Greedy.choose(&position, rng)).unwrap();
        }
    }
    searched as f64 / time.as_secs_f64()
}
