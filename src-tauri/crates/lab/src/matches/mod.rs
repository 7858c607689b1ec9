//! Matches: pairs of games from one opening, with the colours swapped.

mod entrant;
mod openings;
mod player;
mod program;
mod referee;
mod tally;

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Sender};
use std::{mem, thread};

use anyhow::{Context, Result, ensure};
use ataxx_rules::Density;
use clap::{Args, value_parser};
use entrant::{Entrant, Pace};
use openings::{Board, Openings};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use referee::{Effort, Seat, Verdict};
use tally::{LLR_BOUND, Tally};

use crate::{print, progress};

#[derive(Args)]
pub(crate) struct Match {
    /// A UAI program, a .bin file of weights, or built-in; then, after commas, its own pace=PACE
    /// and options such as Threads=2
    first: Entrant,
    second: Entrant,
    /// A clock and increment in milliseconds, or for each move: 20ms, 5000nodes, 6plies
    #[arg(long, default_value = "1000+10")]
    pace: Pace,
    #[arg(long, default_value_t = 400, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// The games to play side by side
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u16).range(1..))]
    concurrency: u16,
    /// Stop once the first player is shown to be nearer LOW or HIGH Elo ahead
    #[arg(long, num_args = 2, value_names = ["LOW", "HIGH"], allow_negative_numbers = true)]
    sprt: Option<Vec<f64>>,
    /// End a game once both players' scores are beyond this for the same side
    #[arg(long, value_name = "SCORE")]
    adjudicate: Option<i32>,
    /// A file of FENs, in place of random balanced openings
    #[arg(long, value_name = "FILE", conflicts_with_all = ["board", "barriers", "plies", "padded"])]
    openings: Option<PathBuf>,
    /// all, a size, a layout's name or a FEN
    #[arg(long, default_value = "7x7", allow_hyphen_values = true)]
    board: Board,
    /// The share of random barriers on a board that is given by its size
    #[arg(long, value_name = "PERCENT", default_value_t = 0)]
    barriers: u8,
    /// The length of a random opening
    #[arg(long, default_value_t = 4)]
    plies: u8,
    /// Fill a smaller board out to 7×7 with barriers
    #[arg(long)]
    padded: bool,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

struct Pair {
    /// With the first player as red, then as blue.
    verdicts: [Verdict; 2],
    efforts: [Effort; 2],
}

impl Match {
    pub(crate) fn run(&self) -> Result<()> {
        let sprt = self.sprt.as_deref().and_then(|elos| <[f64; 2]>::try_from(elos).ok());
        ensure!(sprt.is_none_or(|[low, high]| low < high), "--sprt needs LOW below HIGH");
        let (openings, next) = (self.openings()?, AtomicUsize::new(0));
        let (mut tally, mut efforts) = (Tally::default(), [Effort::default(); 2]);
        let bar = progress::bar("games", self.games.into());
        thread::scope(|scope| -> Result<()> {
            let (sender, pairs) = mpsc::channel();
            for sender in vec![sender; self.concurrency.into()] {
                let (openings, next) = (&openings, &next);
                scope.spawn(move || {
                    self.work(openings, next, &sender).map_err(|e| sender.send(Err(e)).ok())
                });
            }
            for pair in pairs {
                let Pair { verdicts, efforts: used } = pair?;
                for fault in verdicts.iter().filter_map(|verdict| verdict.fault.as_ref()) {
                    bar.suspend(|| print(&format!("forfeit: {fault}")))?;
                }
                tally.add(verdicts.map(|verdict| verdict.winner));
                (0..2).for_each(|player| efforts[player].add(used[player]));
                bar.set_message(tally.to_string());
                bar.inc(2);
                if sprt.is_some_and(|elos| tally.llr(elos).abs() >= LLR_BOUND) {
                    break;
                }
            }
            Ok(())
        })?;
        drop(bar);
        print(&format!("first: {}\nsecond: {}", efforts[0], efforts[1]))?;
        print(&format!("red scored {:.1}%", tally.red_percent()))?;
        if let Some(llr) = sprt.map(|elos| tally.llr(elos)) {
            let finding = match llr {
                LLR_BOUND.. => "passed",
                _ if llr <= -LLR_BOUND => "failed",
                _ => "undecided",
            };
            print(&format!("SPRT {finding}: LLR {llr:.2} of ±{LLR_BOUND:.2}"))?;
        }
        print(&tally.to_string())
    }

    fn openings(&self) -> Result<Openings> {
        if let Some(path) = &self.openings {
            return Openings::read(path, self.seed);
        }
        let barriers = Density::new(self.barriers)
            .with_context(|| format!("--barriers is at most {}", Density::MAX_PERCENT))?;
        Ok(Openings::Random { board: self.board, barriers, plies: self.plies, padded: self.padded })
    }

    /// Plays pairs until none is left, or nobody listens.
    fn work(
        &self,
        openings: &Openings,
        next: &AtomicUsize,
        results: &Sender<Result<Pair>>,
    ) -> Result<()> {
        let mut first = Seat::new(&self.first, self.pace)?;
        let mut second = Seat::new(&self.second, self.pace)?;
        loop {
            let pair = next.fetch_add(1, Ordering::Relaxed);
            if pair >= self.games.div_ceil(2) as usize {
                return Ok(());
            }
            let rng = &mut Pcg32::seed_from_u64(self.seed.rotate_left(32) ^ pair as u64);
            let start = openings.get(pair, rng)?;
            let verdicts = [
                referee::play([&mut first, &mut second], start, rng.random(), self.adjudicate)?,
                referee::play([&mut second, &mut first], start, rng.random(), self.adjudicate)?,
            ];
            let efforts = [&mut first, &mut second].map(|seat| mem::take(&mut seat.effort));
            if results.send(Ok(Pair { verdicts, efforts })).is_err() {
                return Ok(());
            }
        }
    }
}
