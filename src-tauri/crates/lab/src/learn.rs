//! The recipe for the weights: self-play and training take turns, a generation at a time.

use std::path::PathBuf;
use std::sync::Arc;
use std::{fs, thread};

use anyhow::{Context, Result, anyhow, ensure};
use clap::{Args, value_parser};
use rand::SeedableRng;
use rand_pcg::Pcg32;

use crate::boards::Boards;
use crate::files;
use crate::output::print;
use crate::selfplay::Shard;
use crate::train::{Model, Samples, train};

/// A generation's games are played side by side in this many shards.
const SHARDS: u64 = 2;
/// These generations take a random network to one that plays well.
const FIRST_GENERATIONS: u64 = 16;

#[derive(Args)]
pub(crate) struct Learn {
    /// Where the games, the models and weights.bin go
    folder: PathBuf,
    /// Weights to begin with. They stand for the first 16 generations
    #[arg(long, value_name = "WEIGHTS")]
    from: Option<PathBuf>,
    #[command(flatten)]
    boards: Boards,
    /// The generation to end with
    #[arg(long, default_value_t = 60)]
    generations: u64,
    /// The games of each generation after the 16th
    #[arg(long, default_value_t = 50_000, value_parser = value_parser!(u64).range(SHARDS..))]
    games: u64,
    /// After the 8th, a move's search starts no new depth after this many nodes
    #[arg(long, default_value_t = 24)]
    nodes: u64,
    /// Give each run its own, so that it plays other openings
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

/// What one generation does.
struct Plan {
    games: u64,
    nodes: u64,
    /// It trains on the games of this many generations.
    window: u64,
    epochs: usize,
    rate: f32,
}

impl Learn {
    /// Goes on from the newest model in the folder.
    pub(crate) fn run(&self) -> Result<()> {
        let folder = &self.folder;
        fs::create_dir_all(folder).with_context(|| format!("can't create {}", folder.display()))?;
        let newest = (1..=self.generations).rev().find(|&number| self.model(number).exists());
        let (done, mut model) = match (newest, &self.from) {
            (Some(generation), _) => (generation, Model::read(&self.model(generation))?),
            (None, Some(weights)) => (FIRST_GENERATIONS, Model::read(weights)?),
            (None, None) => {
                let rng = &mut Pcg32::seed_from_u64(self.seed.into());
                (0, Model::random(self.boards.tiling(), rng))
            }
        };
        ensure!(newest.is_some() || done < self.generations, "--generations must be above {done}");
        for generation in done + 1..=self.generations {
            let plan = self.plan(generation);
            self.play(generation, &plan, &model)?;
            let window = (1..=generation).rev().take(plan.window as usize);
            let shards = window.flat_map(|past| (0..SHARDS).map(move |it| self.shard(past, it)));
            let shards: Vec<PathBuf> = shards.filter(|path| path.exists()).collect();
            let (samples, rng) = (
                &mut Samples::read(&shards, model.tiling())?,
                &mut Pcg32::seed_from_u64(generation),
            );
            let summary = train(&mut model, samples, plan.epochs, plan.rate, rng);
            files::replace(&folder.join("weights.bin"), model.rounded().as_bytes())?;
            model.write(&self.model(generation))?;
            print(&format!("generation {generation}: {summary}"))?;
        }
        Ok(())
    }

    /// An early network improves on a few games, if it sees them often. A good one needs many new
    /// ones, and smaller steps. The last generation goes over the latest games once more.
    fn plan(&self, generation: u64) -> Plan {
        let usual = Plan { games: self.games, nodes: self.nodes, window: 1, epochs: 1, rate: 0.5 };
        let early = |games, nodes, window, epochs| Plan { games, nodes, window, epochs, rate: 1.0 };
        match generation {
            ..=4 => early(500, 100, 4, 3),
            5..=8 => early(1_500, 100, 4, 3),
            9..=12 => early(4_000, self.nodes, 3, 2),
            13..=FIRST_GENERATIONS => early(10_000, self.nodes, 2, 1),
            _ if generation == self.generations => Plan { window: 12, rate: 0.3, ..usual },
            37.. => Plan { rate: 0.3, ..usual },
            _ => usual,
        }
    }

    fn play(&self, generation: u64, plan: &Plan, model: &Model) -> Result<()> {
        let weights = Arc::from(model.rounded());
        thread::scope(|scope| {
            let start = |index: u64| {
                let shard = Shard {
                    weights: Arc::clone(&weights),
                    seed: u64::from(self.seed) << 32 | (generation * SHARDS + index),
                    games: plan.games / SHARDS,
                    nodes: plan.nodes,
                };
                scope.spawn(move || shard.complete(&self.shard(generation, index)))
            };
            let workers: Vec<_> = (0..SHARDS).map(start).collect();
            workers
                .into_iter()
                .try_for_each(|worker| worker.join().map_err(|_| anyhow!("self-play crashed"))?)
        })
    }

    fn model(&self, generation: u64) -> PathBuf {
        self.folder.join(format!("{generation:03}.model"))
    }

    fn shard(&self, generation: u64, index: u64) -> PathBuf {
        self.folder.join(format!("{generation:03}-{index}.games"))
    }
}
