//! Learning from nothing: self-play and training take turns, a generation at a time.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, thread};

use anyhow::{Context, Result, anyhow};
use rand::SeedableRng;
use rand_pcg::Pcg32;

use crate::selfplay::Shard;
use crate::train::{Model, Samples, train};
use crate::{files, print};

/// A generation's games are played side by side in this many shards.
const SHARDS: u64 = 2;
/// Training uses the games of this many generations, and of more for the weights that are kept.
const WINDOW: u64 = 4;
const LAST_WINDOW: u64 = 6;

/// Early networks improve on few, quick games. Later ones need more and better.
fn games_and_nodes(generation: u64) -> (u64, u64) {
    match generation {
        0..4 => (500, 100),
        4..8 => (1_500, 100),
        8..12 => (4_000, 150),
        12..16 => (10_000, 200),
        _ => (30_000, 250),
    }
}

/// Goes on from the newest model in `folder`.
pub(crate) fn learn(folder: &Path, generations: u64) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("can't create {}", folder.display()))?;
    let model_path = |generation: u64| folder.join(format!("{generation:03}.model"));
    let done = (1..=generations).rev().find(|&generation| model_path(generation).exists());
    let mut model = match done {
        Some(generation) => Model::read(&model_path(generation))?,
        None => Model::random(&mut Pcg32::seed_from_u64(0)),
    };
    for generation in done.unwrap_or(0)..generations {
        play(folder, generation, &model)?;
        let last = generation + 1 == generations;
        let length = if last { LAST_WINDOW } else { WINDOW };
        let window = generation.saturating_sub(length - 1)..=generation;
        let shards: Vec<PathBuf> =
            window.flat_map(|past| shards(folder, past)).map(|(_, path)| path).collect();
        let epochs = if generation < 16 || last { 3 } else { 2 };
        let rng = &mut Pcg32::seed_from_u64(generation);
        let summary = train(&mut model, &mut Samples::read(&shards)?, epochs, rng);
        files::replace(&folder.join("weights.bin"), model.rounded().as_bytes())?;
        model.write(&model_path(generation + 1))?;
        print(&format!("generation {}: {summary}", generation + 1))?;
    }
    Ok(())
}

fn shards(folder: &Path, generation: u64) -> impl Iterator<Item = (u64, PathBuf)> {
    let path = move |shard| folder.join(format!("{generation:03}-{shard}.games"));
    (0..SHARDS).map(move |shard| (generation * SHARDS + shard, path(shard)))
}

fn play(folder: &Path, generation: u64, model: &Model) -> Result<()> {
    let ((games, nodes), weights) = (games_and_nodes(generation), Arc::from(model.rounded()));
    thread::scope(|scope| {
        let start = |(seed, path): (u64, PathBuf)| {
            let shard = Shard { weights: Arc::clone(&weights), seed, games: games / SHARDS, nodes };
            scope.spawn(move || shard.complete(&path))
        };
        let workers: Vec<_> = shards(folder, generation).map(start).collect();
        workers
            .into_iter()
            .try_for_each(|worker| worker.join().map_err(|_| anyhow!("self-play crashed"))?)
    })
}
