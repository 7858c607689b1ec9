#![cfg(test)]

mod barriers;
mod bitboard;
mod details;
mod dialects;
mod endings;
mod hexagons;
mod limits;
mod naive;
mod notation;
mod party;
mod pgn;
mod properties;
mod tables;
mod tree;

fn position(fen: &str) -> ataxx_rules::Position {
    fen.parse().unwrap()
}

/// Whatever a test feeds in, at a limit or past it, must be dealt with in this much memory.
#[global_allocator]
static MEMORY: cap::Cap<std::alloc::System> = cap::Cap::new(std::alloc::System, 128 << 20);
