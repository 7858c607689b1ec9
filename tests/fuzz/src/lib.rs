//! The fuzz targets. `scripts/fuzz` runs them under libFuzzer, and the tests here on seeded changes
//! to the same first inputs. A target panics if the product does, or breaks a promise.

#![allow(clippy::unwrap_used, reason = "all of this is test code")]

mod common;
mod mdns;
mod messages;
mod notation;
mod stored;
mod uai;

#[cfg(test)]
mod tests;

#[derive(Clone, Copy)]
pub struct Target {
    pub run: fn(&[u8]),
    pub seeds: fn() -> Vec<Vec<u8>>,
}

impl Target {
    pub fn named(name: &str) -> Self {
        match name {
            "fen" => Self { run: notation::fen, seeds: notation::fens },
            "pgn" => Self { run: notation::pgn, seeds: notation::pgns },
            "uai" => Self { run: uai::run, seeds: uai::seeds },
            "messages" => Self { run: messages::run, seeds: messages::seeds },
            "mdns" => Self { run: mdns::run, seeds: mdns::seeds },
            "stored" => Self { run: stored::run, seeds: stored::seeds },
            _ => panic!("there is no target {name:?}"),
        }
    }
}
