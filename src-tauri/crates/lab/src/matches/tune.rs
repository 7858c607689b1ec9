//! SPSA: all the numbers are nudged at once, each a random way, and that engine plays the one that
//! is nudged the opposite way. The numbers then move a little towards the winner's.

use std::str::FromStr;

use anyhow::{Context, Error, Result};
use ataxx_engine::Tuning;
use ataxx_rules::Side;
use clap::Args;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::conditions::Conditions;
use super::entrant::Entrant;
use super::referee::Seat;
use crate::output::{self, print};

/// The pairs of games for each nudge. Setting up the players takes longer than a quick game.
const PAIRS: usize = 4;
const REPORTS: usize = 20;

#[derive(Args)]
pub(crate) struct Tune {
    /// A .bin file of weights or built-in, with any numbers to start from, as in a match
    player: Entrant,
    /// NAME=NUDGE, for a name in search/tuning.rs. A nudge should be worth some 10 Elo
    #[arg(required = true)]
    numbers: Vec<Number>,
    #[arg(long, default_value_t = 10_000)]
    games: usize,
    /// The part of a nudge that a won game moves the numbers at first. It shrinks to nothing
    #[arg(long, default_value_t = 0.02)]
    rate: f64,
    #[command(flatten)]
    conditions: Conditions,
}

#[derive(Clone)]
struct Number {
    name: String,
    value: f64,
    nudge: f64,
}

impl FromStr for Number {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (name, nudge) = text.split_once('=').context("write NAME=NUDGE")?;
        let value = *Tuning::default().named(name).context("the search has no such number")?;
        Ok(Self { name: name.into(), value: value.into(), nudge: nudge.parse::<u16>()?.into() })
    }
}

impl Tune {
    pub(crate) fn run(&self) -> Result<()> {
        let mut numbers = self.numbers.clone();
        for (name, value) in &self.player.options {
            for number in numbers.iter_mut().filter(|number| number.name == *name) {
                number.value = value.parse().with_context(|| format!("{name} needs a number"))?;
            }
        }
        let (openings, rounds) = (self.conditions.openings()?, self.games.div_ceil(2 * PAIRS));
        let rng = &mut Pcg32::seed_from_u64(self.conditions.seed);
        let bar = output::progress_bar("rounds", rounds as u64);
        for round in bar.wrap_iter(0..rounds) {
            let either_way = |it: &Number| if rng.random() { it.nudge } else { -it.nudge };
            let nudges: Vec<f64> = numbers.iter().map(either_way).collect();
            let [up, down] = [1.0, -1.0].map(|way| self.nudged(&numbers, &nudges, way));
            let mut up = Seat::new(&up, self.conditions.pace)?;
            let mut down = Seat::new(&down, self.conditions.pace)?;
            let mut lead = 0.0;
            for pair in round * PAIRS..(round + 1) * PAIRS {
                let verdicts = self.conditions.play_pair([&mut up, &mut down], &openings, pair)?;
                for (verdict, side) in verdicts.iter().zip(Side::BOTH) {
                    lead += verdict.winner.map_or(0.0, |it| if it == side { 1.0 } else { -1.0 });
                }
            }
            let rate = self.rate * (1.0 - round as f64 / rounds as f64);
            for (number, nudge) in numbers.iter_mut().zip(nudges) {
                number.value += rate * lead * nudge;
            }
            if (rounds - 1 - round).is_multiple_of(rounds.div_ceil(REPORTS)) {
                let options: Vec<_> =
                    numbers.iter().map(|it| format!("{}={:.0}", it.name, it.value)).collect();
                bar.suspend(|| print(&options.join(",")))?;
            }
        }
        Ok(())
    }

    fn nudged(&self, numbers: &[Number], nudges: &[f64], way: f64) -> Entrant {
        let mut entrant = self.player.clone();
        for (number, nudge) in numbers.iter().zip(nudges) {
            let value = (number.value + way * nudge).round() as i32;
            entrant.options.push((number.name.clone(), value.to_string()));
        }
        entrant
    }
}
