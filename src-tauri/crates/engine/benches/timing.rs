//! Each level's slowest move, and how soon a search obeys `stop`. Run it on a quiet machine.

#![allow(clippy::unwrap_used)]

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use ataxx_engine::{Engine, Level};
use ataxx_rules::{Position, Size};

/// Positions from all stages of one game.
fn sample(size: Size) -> Vec<Position> {
    let (engine, stop) = (Engine::default(), AtomicBool::new(false));
    let next = |position: &Position| {
        position.play(engine.play(position, Level::new(7)?, 1, &stop)?.best).ok()
    };
    let game: Vec<Position> = std::iter::successors(Some(Position::start(size)), next).collect();
    game[..game.len() - 1].iter().copied().step_by(game.len() / 8).collect()
}

fn time_to_stop(position: &Position, after: Duration) -> Duration {
    let (engine, stop) = (Engine::default(), AtomicBool::new(false));
    thread::scope(|scope| {
        let search = scope.spawn(|| engine.play(position, Level::MAX, 1, &stop));
        thread::sleep(after);
        let told = Instant::now();
        stop.store(true, Ordering::Relaxed);
        search.join().unwrap();
        told.elapsed()
    })
}

fn main() {
    for side in [7, 10] {
        let positions = sample(Size::new(side, side).unwrap());
        println!("{side}×{side}, {} positions", positions.len());
        for level in Level::all() {
            let (engine, stop) = (Engine::default(), AtomicBool::new(false));
            let (mut slowest, mut total, mut nodes) = (Duration::ZERO, Duration::ZERO, 0);
            for position in &positions {
                let started = Instant::now();
                nodes += engine.play(position, level, 1, &stop).unwrap().nodes;
                slowest = slowest.max(started.elapsed());
                total += started.elapsed();
            }
            let rate = nodes as f64 / total.as_secs_f64() / 1e6;
            println!("  level {:2}: slowest {slowest:8.1?}, {rate:4.1} M nodes/s", level.number());
        }
        let delays = [0, 1, 20, 100].map(Duration::from_millis);
        let stops = positions.iter().flat_map(|p| delays.map(|after| time_to_stop(p, after)));
        println!("  slowest stop: {:.1?}", stops.max().unwrap());
    }
}
