#![cfg(test)]

mod evaluation;
mod levels;
mod players;
mod search;

fn position(fen: &str) -> ataxx_rules::Position {
    fen.parse().unwrap()
}
