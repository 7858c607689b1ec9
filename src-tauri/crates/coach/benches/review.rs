//! A review's time, and with `-- marks` how its marks compare with a search of 20 times the nodes.

#![allow(clippy::unwrap_used)]

#[path = "../tests/coach/games.rs"]
mod games;

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use ataxx_coach::{Chances, Mark, Reviewer};
use ataxx_engine::{Engine, Limits};
use ataxx_rules::{Move, Position};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

const POSITIONS: usize = 300;
const TRIES_TO_PLANT: usize = 4;
static NEVER: AtomicBool = AtomicBool::new(false);

fn main() {
    if std::env::args().any(|argument| argument == "marks") { compare_marks() } else { time() }
}

fn time() {
    for level in [2, 5, 8, 11] {
        let (moves, positions) = games::play(level, level, 1);
        let started = Instant::now();
        let review =
            Reviewer::new(&Engine::default(), &NEVER).review(positions[0], &moves, |_| ()).unwrap();
        let (time, plies) = (started.elapsed(), moves.len() as u32);
        let marked =
            review.moves.iter().filter(|it| it.slip.is_some_and(|it| it.mark.is_some())).count();
        println!(
            "level {level}: {plies} plies, {marked} marked, {:.2?} for 150",
            time * 150 / plies
        );
    }
}

/// The best move and the mover's chances, by the reference.
fn reference(engine: &Engine, position: &Position) -> Option<(Move, f64)> {
    let mut limits = Limits::default();
    limits.nodes = Some(20 * Reviewer::NODES);
    let report = engine.search(position, &limits.into(), &NEVER, |_| ())?;
    Some((report.best(), Chances::FITTED.of(position, report.score())))
}

/// Alone, the move gets no help from what the rest of a game would put in the table.
fn mark(position: Position, mv: Move) -> Option<Mark> {
    Reviewer::new(&Engine::default(), &NEVER).review(position, &[mv], |_| ()).unwrap().moves[0]
        .slip
        .and_then(|it| it.mark)
}

fn compare_marks() {
    let (rng, engine) = (&mut Pcg32::seed_from_u64(1), Engine::default());
    let (mut best_marks, mut planted_marks) = (Vec::new(), Vec::new());
    while best_marks.len() < POSITIONS {
        let level = rng.random_range(5..=10);
        let position = *games::play(level, level, rng.random()).1.choose(rng).unwrap();
        // Where the game is decided, no move can be marked.
        let open = |&(_, chance): &(Move, f64)| (10.0..=95.0).contains(&chance);
        let Some((best, chance)) = reference(&engine, &position).filter(open) else { continue };
        best_marks.push(mark(position, best));
        for &mv in position.legal_moves().sample(rng, TRIES_TO_PLANT).filter(|_| chance > 30.0) {
            let after = reference(&engine, &position.play(mv).unwrap());
            if after.is_some_and(|(_, theirs)| (30.0..=50.0).contains(&(chance - 100.0 + theirs))) {
                planted_marks.push(mark(position, mv));
            }
        }
    }
    for (name, marks) in [("planted", planted_marks), ("best", best_marks)] {
        let at_least = |least| marks.iter().filter(|&&mark| mark >= Some(least)).count();
        let counts = [Mark::Inaccuracy, Mark::Mistake, Mark::Blunder].map(at_least);
        println!("{} {name} moves: {counts:?} have at least ?!, ? and ??", marks.len());
    }
}
