//! Matches: pairs of games from one opening, with the colours swapped.

mod built_in;
mod conditions;
mod entrant;
mod openings;
mod player;
mod program;
mod referee;
mod tally;
mod tune;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Sender};
use std::{mem, thread};

use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use conditions::Conditions;
use entrant::Entrant;
use openings::Openings;
use referee::{Effort, Seat, Verdict};
use tally::{LLR_BOUND, Tally};
pub(crate) use tune::Tune;

use crate::output::{self, print};

#[derive(Args)]
pub(crate) struct Match {
    /// A UAI program, a .bin file of weights, or built-in; then, after commas, its own pace=PACE
    /// and options such as Threads=2
    first: Entrant,
    second: Entrant,
    #[arg(long, default_value_t = 400, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// The games to play side by side
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u16).range(1..))]
    concurrency: u16,
    /// Stop once the first player is shown to be nearer LOW or HIGH Elo ahead
    #[arg(long, num_args = 2, value_names = ["LOW", "HIGH"], allow_negative_numbers = true)]
    sprt: Option<Vec<f64>>,
    #[command(flatten)]
    conditions: Conditions,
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
        let (openings, next) = (self.conditions.openings()?, AtomicUsize::new(0));
        let (mut tally, mut efforts) = (Tally::default(), [Effort::default(); 2]);
        let bar = output::progress_bar("games", self.games.into());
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

    /// Plays pairs until none is left, or nobody listens.
    fn work(
        &self,
        openings: &Openings,
        next: &AtomicUsize,
        results: &Sender<Result<Pair>>,
    ) -> Result<()> {
        let mut first = Seat::new(&self.first, self.conditions.pace)?;
        let mut second = Seat::new(&self.second, self.conditions.pace)?;
        loop {
            let pair = next.fetch_add(1, Ordering::Relaxed);
            if pair >= self.games.div_ceil(2) as usize {
                return Ok(());
            }
            let verdicts = self.conditions.play_pair([&mut first, &mut second], openings, pair)?;
            let efforts = [&mut first, &mut second].map(|seat| mem::take(&mut seat.effort));
            if results.send(Ok(Pair { verdicts, efforts })).is_err() {
                return Ok(());
            }
        }
    }
}
