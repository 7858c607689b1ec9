//! Plays one game between two entrants, and keeps their clocks.

use std::fmt;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use ataxx_rules::{Move, Position, Side};

use super::built_in::BuiltIn;
use super::entrant::{Entrant, Kind, NODE_TIME, Pace};
use super::player::{Answer, Player, Turn};
use super::program::Program;

/// A game is adjudicated after this many plies in a row in which the players agree.
const AGREEING_PLIES: i32 = 4;

/// What a player has used.
#[derive(Clone, Copy, Default)]
pub(super) struct Effort {
    nodes: u64,
    time: Duration,
    forfeits: u32,
}

impl Effort {
    pub(super) fn add(&mut self, more: Self) {
        self.nodes = self.nodes.saturating_add(more.nodes);
        self.time += more.time;
        self.forfeits += more.forfeits;
    }
}

impl fmt::Display for Effort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = self.time.as_secs_f64();
        let millions = self.nodes as f64 / seconds.max(1e-6) / 1e6;
        write!(f, "{seconds:.1} s, {millions:.2} M nodes/s, {} forfeits", self.forfeits)
    }
}

pub(super) struct Seat<'a> {
    entrant: &'a Entrant,
    pace: Pace,
    player: Box<dyn Player>,
    pub(super) effort: Effort,
}

pub(super) struct Verdict {
    pub(super) winner: Option<Side>,
    /// Why the loser forfeited, if it did.
    pub(super) fault: Option<String>,
}

impl<'a> Seat<'a> {
    pub(super) fn new(entrant: &'a Entrant, usual_pace: Pace) -> Result<Self> {
        let (pace, player) = (entrant.pace.unwrap_or(usual_pace), start_player(entrant)?);
        Ok(Self { entrant, pace, player, effort: Effort::default() })
    }

    fn full_clock(&self) -> Duration {
        match self.pace {
            Pace::Clock { time, .. } | Pace::NodeClock { time, .. } => time,
            _ => Duration::ZERO,
        }
    }

    fn answer(&mut self, position: &Position, clocks: &mut [Duration; 2]) -> Result<Answer> {
        let started = Instant::now();
        let answer = self.player.answer(&Turn { position, pace: self.pace, clocks: *clocks })?;
        let (spent, clock) = (started.elapsed(), &mut clocks[index(position.turn())]);
        self.effort.add(Effort { nodes: answer.nodes, time: spent, forfeits: 0 });
        let (spent, increment) = match self.pace {
            Pace::Clock { increment, .. } => (spent, increment),
            Pace::NodeClock { increment, .. } => {
                (NODE_TIME.mul_f64(answer.nodes as f64), increment)
            }
            _ => return Ok(answer),
        };
        ensure!(spent <= *clock, "it ran out of time");
        *clock = *clock - spent + increment;
        Ok(answer)
    }
}

fn start_player(Entrant { kind, options, .. }: &Entrant) -> Result<Box<dyn Player>> {
    Ok(match kind {
        Kind::Program(path) => Box::new(Program::start(path, options)?),
        Kind::BuiltIn(weights) => Box::new(BuiltIn::start(weights.as_deref(), options)?),
    })
}

fn index(side: Side) -> usize {
    usize::from(side == Side::Blue)
}

/// `seats` are red's, then blue's. With `decisive`, the game ends once both players' scores are
/// beyond it for the same side.
pub(super) fn play(
    mut seats: [&mut Seat; 2],
    mut position: Position,
    seed: u64,
    decisive: Option<i32>,
) -> Result<Verdict> {
    for (seat, seed) in seats.iter_mut().zip([seed, !seed]) {
        seat.player.new_game(seed)?;
    }
    let (mut clocks, mut red_streak) = (seats.each_ref().map(|seat| seat.full_clock()), 0_i32);
    loop {
        let mover = position.turn();
        if let Some(outcome) = position.outcome() {
            return Ok(Verdict { winner: outcome.winner, fault: None });
        }
        if position.targets(mover).is_empty() {
            position = position.play(Move::Pass)?;
            continue;
        }
        let seat = &mut seats[index(mover)];
        let answer = match seat.answer(&position, &mut clocks) {
            Ok(answer) => answer,
            Err(error) => {
                // It may have crashed or hung, so the next game gets a new one.
                seat.player = start_player(seat.entrant)?;
                seat.effort.forfeits += 1;
                let fault = Some(format!("{error:#}, at {position}"));
                return Ok(Verdict { winner: Some(!mover), fault });
            }
        };
        position = position.play(answer.mv)?;

        let sure = answer
            .score
            .filter(|score| decisive.is_some_and(|least| score.saturating_abs() >= least));
        let for_red = sure.map_or(0, i32::signum) * if mover == Side::Red { 1 } else { -1 };
        red_streak = if red_streak.signum() == for_red { red_streak + for_red } else { for_red };
        if red_streak.abs() >= AGREEING_PLIES {
            let winner = if red_streak > 0 { Side::Red } else { Side::Blue };
            return Ok(Verdict { winner: Some(winner), fault: None });
        }
    }
}
