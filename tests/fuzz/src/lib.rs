//! The fuzz targets. `scripts/fuzz` runs them under libFuzzer, and the tests here on seeded changes
//! to the same first inputs. A target panics if the product does, or breaks a promise.

#![allow(clippy::unwrap_used, reason = "all of this is test code")]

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

fn bytes(texts: &[&str]) -> Vec<Vec<u8>> {
    texts.iter().map(|text| text.as_bytes().to_vec()).collect()
}

/// For the targets that can open sockets.
fn require_private_network() {
    let devices = std::fs::read_to_string("/proc/self/net/dev").unwrap();
    let mut names = devices.lines().filter_map(|line| line.split_once(':')).map(|it| it.0.trim());
    assert!(names.all(|name| name == "lo"), "run it in a network namespace, as scripts/fuzz does");
}
