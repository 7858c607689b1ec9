//! The two clocks. They hold no time of day: whoever runs the game tells them what was spent.

use std::time::Duration;

use ataxx_rules::{Colour, Move};

use crate::Ply;

/// Each side's time for the game, and what a move adds to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    seconds: u32,
    increment: u32,
}

impl TimeControl {
    const MAX_SECONDS: u32 = 3 * 3600;
    const MAX_INCREMENT: u32 = 180;

    pub fn new(seconds: u32, increment: u32) -> Option<Self> {
        let fits = (1..=Self::MAX_SECONDS).contains(&seconds) && increment <= Self::MAX_INCREMENT;
        fits.then_some(Self { seconds, increment })
    }

    pub fn seconds(self) -> u32 {
        self.seconds
    }

    /// In seconds.
    pub fn increment(self) -> u32 {
        self.increment
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Times {
    /// For each ply, what its mover had left after it. So an undo also turns the clocks back.
    pub after: Vec<Duration>,
    /// What the side to move has spent since.
    pub spent: Duration,
}

impl Times {
    pub(crate) fn left(&self, control: TimeControl, side: Colour, turn: Colour) -> Duration {
        // The sides alternate, as a pass is a ply too.
        let own = self.after.iter().rev().nth(usize::from(side == turn)).copied();
        let spent = if side == turn { self.spent } else { Duration::ZERO };
        own.unwrap_or(Duration::from_secs(control.seconds.into())).saturating_sub(spent)
    }

    /// Catches up with plies that were played or taken back.
    pub(crate) fn follow(&mut self, control: TimeControl, plies: &[Ply]) {
        if plies.len() < self.after.len() {
            self.after.truncate(plies.len());
            self.spent = Duration::ZERO;
        }
        for (index, Ply { before, mv, .. }) in plies.iter().enumerate().skip(self.after.len()) {
            // The clocks wait for each side's first move, and that earns nothing.
            let earned = if index < 2 || *mv == Move::Pass { 0 } else { control.increment };
            let left = self.left(control, before.mover(), before.mover());
            self.after.push(left.saturating_add(Duration::from_secs(earned.into())));
            self.spent = Duration::ZERO;
        }
    }
}
