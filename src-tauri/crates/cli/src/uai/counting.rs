//! `perft`, split by the first move, in steps between which it can be stopped.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use ataxx_rules::{AnyPosition, perft};

use crate::output::print;

/// A count this deep takes a moment on any board, and runs at the move generator's full speed.
const STEP_DEPTH: u8 = 4;

/// A count that is stopped gives no sum, which would be wrong.
pub(super) fn split_perft(position: &AnyPosition, depth: u8, stop: &AtomicBool) -> io::Result<()> {
    let mut total = u64::from(depth == 0);
    for mv in position.legal_moves().into_iter().filter(|_| depth > 0) {
        let Some(count) = position.play(mv).ok().and_then(|it| leaves(&it, depth - 1, stop)) else {
            return print("info string the count was stopped");
        };
        print(&format!("{mv} {count}"))?;
        total += count;
    }
    print(&format!("nodes {total}"))
}

fn leaves(position: &AnyPosition, depth: u8, stop: &AtomicBool) -> Option<u64> {
    if depth <= STEP_DEPTH {
        return Some(perft(position, depth));
    }
    let after = |mv| position.play(mv).ok().filter(|_| !stop.load(Ordering::Relaxed));
    position.legal_moves().into_iter().map(|mv| leaves(&after(mv)?, depth - 1, stop)).sum()
}
