use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::Target;

/// Runs the seeds, and then seeds in which a byte is changed or a stretch replaced by another.
fn shake(name: &str, times: usize) {
    let (Target { run, seeds }, rng) = (Target::named(name), &mut Pcg32::seed_from_u64(1));
    let seeds = seeds();
    seeds.iter().for_each(|seed| run(seed));
    for _ in 0..times {
        let (mut input, donor) = (seeds.choose(rng).unwrap().clone(), seeds.choose(rng).unwrap());
        let (at, from) = (rng.random_range(0..input.len()), rng.random_range(0..donor.len()));
        if rng.random() {
            input[at] = rng.random();
        } else {
            let replaced = at..input.len().min(at + rng.random_range(0..8));
            input.splice(replaced, donor[from..].iter().copied().take(rng.random_range(0..12)));
        }
        run(&input);
    }
}

#[test]
fn fen() {
    shake("fen", 5000);
}

#[test]
fn pgn() {
    shake("pgn", 5000);
}

#[test]
fn uai() {
    shake("uai", 2000);
}

#[test]
fn messages() {
    shake("messages", 500);
}

#[test]
#[ignore = "needs a network namespace: run scripts/test"]
fn mdns() {
    shake("mdns", 2000);
}

#[test]
#[ignore = "needs a network namespace: run scripts/test"]
fn stored() {
    shake("stored", 300);
}
