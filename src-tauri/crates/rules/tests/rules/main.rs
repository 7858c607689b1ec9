#![cfg(test)]

mod barriers;
mod bitboard;
mod endings;
mod naive;
mod notation;
mod pgn;
mod properties;
mod tables;

fn position(fen: &str) -> ataxx_rules::Position {
    fen.parse().unwrap()
}
