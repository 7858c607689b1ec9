//! From the engine's score to a person's winning chances.

use ataxx_engine::{LOGIT, plies_to_end};
use ataxx_rules::{Position, Side};
use serde::Serialize;
use ts_rs::TS;

/// The engine's own odds hold between engines, which seldom let a lead slip. So its score is
/// scaled by a factor that changes as the board fills.
#[derive(Clone, Copy, Debug)]
pub struct Chances {
    /// From an empty board to a full one, in equal steps.
    pub scales: [f64; 5],
}

impl Chances {
    /// By `lab chances`.
    pub const FITTED: Self = Self { scales: [0.64, 0.82, 0.4, 0.43, 0.24] };

    /// The share of the board that holds pieces.
    pub fn filled(position: &Position) -> f64 {
        let pieces: u32 = Side::BOTH.iter().map(|&side| position.pieces(side).len()).sum();
        f64::from(pieces) / f64::from(pieces + position.empty().len())
    }

    /// In percent, for the side to move. A draw counts half.
    pub fn of(self, position: &Position, score: i32) -> f64 {
        if plies_to_end(score).is_some() {
            return if score > 0 { 100.0 } else { 0.0 };
        }
        let place = Self::filled(position) * (self.scales.len() - 1) as f64;
        let weight = |step: u8| (1.0 - (place - f64::from(step)).abs()).max(0.0);
        let scale: f64 = (0..).zip(self.scales).map(|(step, scale)| weight(step) * scale).sum();
        100.0 / (1.0 + (-scale * f64::from(score) / f64::from(LOGIT)).exp())
    }
}

/// A score in a person's terms, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Outlook {
    /// From 1 to 99.
    Chance {
        percent: u8,
    },
    /// Within this many moves of one's own.
    Wins {
        moves: u32,
    },
    Loses {
        moves: u32,
    },
}

impl Outlook {
    pub fn of(position: &Position, score: i32) -> Self {
        match plies_to_end(score).map(|plies| plies.unsigned_abs().div_ceil(2)) {
            Some(moves) if score > 0 => Self::Wins { moves },
            Some(moves) => Self::Loses { moves },
            None => Self::Chance {
                percent: (Chances::FITTED.of(position, score).round() as u8).clamp(1, 99),
            },
        }
    }
}
