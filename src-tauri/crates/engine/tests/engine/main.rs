#![cfg(test)]

mod characters;
mod evaluation;
mod levels;
mod players;
mod search;
mod styles;

fn position(fen: &str) -> ataxx_rules::Position {
    fen.parse().unwrap()
}
