//! Why a move was weak, in terms that the board can show.

use ataxx_rules::{Move, Position, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::assessment::Assessment;
use crate::chances::Outlook;
use crate::theme::{Theme, biggest_capture};

const NOTABLE_CAPTURE: u32 = 3;
/// A person can follow a line for this many moves of each side.
const VISIBLE_MOVES: usize = 4;

/// From the plainest to the subtlest. A move has the first that is true of it.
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
    /// A clone to the same square is better.
    NeedlessJump,
    MissesCapture {
        takes: u32,
    },
    /// The best reply takes more than it would after the better move.
    AllowsCapture {
        takes: u32,
    },
    /// With best play the mover's lead is then smaller by this many pieces than it could have been.
    CostsPieces {
        pieces: u32,
        moves: u32,
    },
    /// More of the mover's pieces lie within the opponent's reach than after the better move.
    LoosensShape {
        exposed: u32,
    },
    /// Nothing can be counted yet, but the reply takes the better place.
    YieldsGround,
}

impl Cause {
    /// `after` follows the move that was played, and `instead` the best one.
    pub(super) fn find(
        before: &Assessment,
        played: Move,
        after: &Assessment,
        instead: &Assessment,
    ) -> Self {
        let [missed, reply, other_reply] =
            [before, after, instead].map(|it| takes(&it.position, it.best()));
        let (taken, us) = (takes(&before.position, Some(played)), before.position.turn());
        let is_hole = matches!(played, Move::Jump { from, .. } if after.best().and_then(Move::to) == Some(from));
        let [exposed, other_exposed] = [after, instead].map(|it| exposed(&it.position, us));
        match (before.outlook, after.outlook, cost(after, instead, us)) {
            (Some(Outlook::Wins { moves }), ..) => Self::MissesWin { moves },
            (_, Some(Outlook::Wins { moves }), _) if moves as usize <= VISIBLE_MOVES => {
                Self::AllowsWin { moves }
            }
            _ if is_hole && reply >= 2 => Self::LeavesHole { takes: reply },
            _ if before.best() == played.to().map(|to| Move::Clone { to }) => Self::NeedlessJump,
            _ if missed >= NOTABLE_CAPTURE && missed >= taken + 2 => {
                Self::MissesCapture { takes: missed }
            }
            _ if reply >= 2 && reply > other_reply => Self::AllowsCapture { takes: reply },
            _ if missed > taken => Self::MissesCapture { takes: missed },
            (.., Some(cost)) => cost,
            (_, Some(Outlook::Wins { moves }), _) => Self::AllowsWin { moves },
            _ if exposed > other_exposed => Self::LoosensShape { exposed },
            _ => Self::YieldsGround,
        }
    }

    /// What to practise against it, where the better move shows no theme of its own.
    pub(super) fn remedy(self, position: &Position) -> Theme {
        match self {
            Self::MissesWin { .. } | Self::AllowsWin { .. } => Theme::LastSquares,
            Self::MissesCapture { .. } => Theme::PunishHole,
            Self::LeavesHole { .. } | Self::LoosensShape { .. } => Theme::CloseHole,
            Self::AllowsCapture { .. } | Self::CostsPieces { .. }
                if biggest_capture(position, position.turn()) > 0 =>
            {
                Theme::SafeCapture
            }
            _ => Theme::QuietClone,
        }
    }
}

fn takes(position: &Position, mv: Option<Move>) -> u32 {
    mv.and_then(Move::to).map_or(0, |to| position.captures(to).len())
}

fn exposed(position: &Position, side: Side) -> u32 {
    let reach = position.targets(!side);
    let is_exposed = |&piece: &_| !(position.tiling().neighbours(piece) & reach).is_empty();
    position.pieces(side).iter().filter(is_exposed).count() as u32
}

/// Compares the two lines after each of the opponent's moves, and takes the first clear difference.
fn cost(after: &Assessment, instead: &Assessment, us: Side) -> Option<Cause> {
    let lead = |it: Position| it.pieces(us).len() as i32 - it.pieces(!us).len() as i32;
    let pairs = after.expected().zip(instead.expected()).step_by(2).take(VISIBLE_MOVES);
    pairs.zip(1..).find_map(|((played, better), moves)| {
        let pieces = u32::try_from(lead(better) - lead(played)).ok().filter(|&it| it >= 2)?;
        Some(Cause::CostsPieces { pieces, moves })
    })
}
