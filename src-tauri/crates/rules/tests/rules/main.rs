#![cfg(test)]

mod barriers;
mod endings;
mod naive;
mod notation;
mod properties;
mod tables;

fn position(fen: &str) -> ataxx_rules::Position {
    fen.parse().unwrap()
}
