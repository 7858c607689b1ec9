//! `lab`: matches, self-play, training and puzzle mining. docs/engine.md and docs/building.md say
//! how they are used.

mod boards;
mod chances;
mod files;
mod learn;
mod levels;
mod matches;
mod output;
mod puzzles;
mod selfplay;
mod train;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use ataxx_engine::Weights;
use boards::Boards;
use clap::{Parser, Subcommand};
use output::print;
use rand::SeedableRng;
use rand_pcg::Pcg32;
use selfplay::Shard;
use train::{Model, Samples};

#[derive(Parser)]
#[command(about)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play a match, and print the first player's score and Elo with their 95% interval
    Match(Box<matches::Match>),
    /// Tune the search's numbers by SPSA, and print them as options for a match
    Tune(Box<matches::Tune>),
    /// Learn weights by turns of self-play and training. Run it again to go on
    Learn(learn::Learn),
    /// Play one shard of self-play games. Run it again to go on
    Selfplay {
        shard: PathBuf,
        /// Give every shard its own
        #[arg(long)]
        seed: u64,
        #[arg(long)]
        games: u64,
        /// A move's search starts no new depth after this many nodes
        #[arg(long, default_value_t = 250)]
        nodes: u64,
        /// In place of the built-in ones
        #[arg(long)]
        weights: Option<PathBuf>,
        #[command(flatten)]
        boards: Boards,
    },
    /// Train on shards, and write OUT.model to go on from and OUT.bin for the engine
    Train {
        #[arg(required = true)]
        shards: Vec<PathBuf>,
        #[arg(long)]
        out: PathBuf,
        /// The model or the weights to go on from, in place of a random one
        #[arg(long, value_name = "MODEL")]
        from: Option<PathBuf>,
        #[arg(long, default_value_t = 1)]
        epochs: u16,
        /// Scales the steps. A model that is already good needs smaller ones
        #[arg(long, default_value_t = 1.0)]
        rate: f32,
        #[command(flatten)]
        boards: Boards,
    },
    /// Fit the coach's winning chances to the results of a level against itself
    Chances {
        #[arg(long, default_value_t = 7)]
        level: u8,
        #[arg(long, default_value_t = 4000)]
        games: u64,
    },
    /// Mine puzzles from self-play, and write them as the coach reads them
    Puzzles {
        out: PathBuf,
        #[arg(long, default_value_t = 400)]
        per_grade: usize,
        #[arg(long, default_value_t = 10)]
        per_theme: usize,
        /// It gives up after this many games
        #[arg(long, default_value_t = 20_000)]
        games: u64,
    },
}

fn main() -> ExitCode {
    match run(Arguments::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "lab: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command) -> Result<()> {
    match command {
        Command::Match(contest) => contest.run(),
        Command::Tune(tune) => tune.run(),
        Command::Chances { level, games } => chances::fit(level, games),
        Command::Puzzles { out, per_grade, per_theme, games } => {
            puzzles::mine(&out, per_grade, per_theme, games)
        }
        Command::Learn(learn) => learn.run(),
        Command::Selfplay { shard, seed, games, nodes, weights, boards } => {
            let built_in = || Ok(Weights::built_in(boards.tiling()).into());
            let weights = weights.as_deref().map_or_else(built_in, files::weights)?;
            Shard { weights, seed, games, nodes }.complete(&shard)
        }
        Command::Train { shards, out, from, epochs, rate, boards } => {
            let rng = &mut Pcg32::seed_from_u64(0);
            let random = || Ok(Model::random(boards.tiling(), rng));
            let mut model = from.as_deref().map_or_else(random, Model::read)?;
            let mut samples = Samples::read(&shards, model.tiling())?;
            let summary = train::train(&mut model, &mut samples, epochs.into(), rate, rng);
            model.write(&out.with_added_extension("model"))?;
            files::replace(&out.with_added_extension("bin"), model.rounded().as_bytes())?;
            print(&summary)
        }
    }
}
