//! Why a move was weak, where that can be said plainly.

use ataxx_rules::{Move, Position};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::assessment::Assessment;
use crate::chances::Outlook;

/// A longer win is nothing that a person overlooks.
const VISIBLE_MOVES: u32 = 4;
const NOTABLE_CAPTURE: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Cause {
    MissesWin {
        moves: u32,
    },
    AllowsWin {
        moves: u32,
    },
    /// The best reply lands on the square that a jump has left.
    LeavesHole {
        takes: u32,
    },
    /// The best reply takes more than it would after the better move.
    AllowsCapture {
        takes: u32,
    },
    MissesCapture {
        takes: u32,
    },
    /// A clone to the same square is better.
    NeedlessJump,
}

/// `after` follows the move that was played, and `instead` the best one.
pub(super) fn find(
    before: &Assessment,
    played: Move,
    after: &Assessment,
    instead: &Assessment,
) -> Option<Cause> {
    let (missed, reply) =
        (takes(&before.position, before.best), takes(&after.position, after.best));
    let hole =
        matches!(played, Move::Jump { from, .. } if after.best.and_then(Move::to) == Some(from));
    match (before.outlook, after.outlook) {
        (Some(Outlook::Wins { moves: moves @ ..=VISIBLE_MOVES }), _) => {
            Some(Cause::MissesWin { moves })
        }
        (_, Some(Outlook::Wins { moves: moves @ ..=VISIBLE_MOVES })) => {
            Some(Cause::AllowsWin { moves })
        }
        _ if hole && reply >= 2 => Some(Cause::LeavesHole { takes: reply }),
        _ if before.best == played.to().map(|to| Move::Clone { to }) => Some(Cause::NeedlessJump),
        _ if missed >= NOTABLE_CAPTURE && missed >= takes(&before.position, Some(played)) + 2 => {
            Some(Cause::MissesCapture { takes: missed })
        }
        _ if reply >= NOTABLE_CAPTURE && reply > takes(&instead.position, instead.best) => {
            Some(Cause::AllowsCapture { takes: reply })
        }
        _ => None,
    }
}

fn takes(position: &Position, mv: Option<Move>) -> u32 {
    mv.and_then(Move::to).map_or(0, |to| position.captures(to).len())
}
