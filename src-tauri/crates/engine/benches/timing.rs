//! The engine's start-up, each level's slowest move, and how soon a search obeys `stop`. Run it on
//! a quiet machine.

#![allow(clippy::unwrap_used)]

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use ataxx_engine::{Character, Engine, Level, Limits, Query};
use ataxx_rules::{Position, Size};

/// Positions from all stages of one game.
fn sample(size: Size) -> Vec<Position> {
    let (engine, stop) = (Engine::default(), AtomicBool::new(false));
    let next =
        |position: &Position| position.play(engine.play(position, Level::new(7)?, 1, &stop)?).ok();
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

/// Among all the characters, over a few seeds.
fn slowest_of_a_character(positions: &[Position], level: Level) -> Duration {
    let (engine, stop, mut query) = (Engine::default(), AtomicBool::new(false), Query::default());
    let mut slowest = Duration::ZERO;
    for (seed, character) in (0..).zip(Character::ALL.repeat(4)) {
        query.character = Some(character);
        for position in positions {
            let started = Instant::now();
            engine.play_within(position, level, seed, &query, &stop).unwrap();
            slowest = slowest.max(started.elapsed());
        }
    }
    slowest
}

fn main() {
    let (started, mut limits) = (Instant::now(), Limits::default());
    limits.depth = Some(1);
    let (start, stop) = (Position::start(Size::STANDARD), AtomicBool::new(false));
    Engine::default().search(&start, &limits.into(), &stop, |_| ());
    println!("start-up, to the first move: {:.1?}", started.elapsed());

    for side in [7, 10] {
        let positions = sample(Size::new(side, side).unwrap());
        println!("{side}×{side}, {} positions", positions.len());
        for level in Level::all() {
            let (engine, stop) = (Engine::default(), AtomicBool::new(false));
            let mut slowest = Duration::ZERO;
            for position in &positions {
                let started = Instant::now();
                engine.play(position, level, 1, &stop).unwrap();
                slowest = slowest.max(started.elapsed());
            }
            print!("  level {:2}: slowest {slowest:8.1?}", level.number());
            if level < Level::MAX {
                print!(", of a character {:8.1?}", slowest_of_a_character(&positions, level));
            }
            println!();
        }
        let delays = [0, 1, 20, 100].map(Duration::from_millis);
        let stops = positions.iter().flat_map(|p| delays.map(|after| time_to_stop(p, after)));
        println!("  slowest stop: {:.1?}", stops.max().unwrap());
    }
}
