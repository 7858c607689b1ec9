//! The ideas that a good move can show, recognised from the board alone.

use ataxx_rules::{Cell, Ending, Move, Position, Side, Square, SquareSet, Tiling};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// With no more empty squares than this, the game is about filling them.
const LAST_SQUARES: u32 = 5;
/// One's own pieces round a square that is worth closing.
const SMALLEST_HOLE: u32 = 3;
const WALLED_OFF_SQUARES: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "Idea")]
pub enum Theme {
    /// The line takes every opposing piece.
    WipeOut,
    LastSquares,
    /// The line leaves the opponent without a move while the game goes on.
    ForcePass,
    /// The move puts empty squares out of the opponent's reach.
    WallOff,
    /// It lands among many opposing pieces.
    PunishHole,
    /// It fills a square from which the opponent would have taken many.
    CloseHole,
    /// A clone that takes nothing, though there was something to take.
    QuietClone,
    /// It takes fewer than it could, and so loses fewer to the reply.
    SafeCapture,
}

impl Theme {
    /// A line that shows several has the first.
    pub const ALL: [Self; 8] = [
        Self::WipeOut,
        Self::LastSquares,
        Self::ForcePass,
        Self::WallOff,
        Self::PunishHole,
        Self::CloseHole,
        Self::QuietClone,
        Self::SafeCapture,
    ];

    /// Of a line of play that starts with the good move.
    pub fn of(position: &Position, line: &[Move]) -> Option<Self> {
        let (mv, us) = (*line.first()?, position.turn());
        let (to, after) = (mv.to()?, position.play(mv).ok()?);
        let later =
            line.iter().scan(*position, |now, &mv| now.play(mv).ok().inspect(|it| *now = *it));
        let later: Vec<_> = later.collect();
        let (takes, most) = (position.captures(to).len(), biggest_capture(position, us));
        let is_wipe_out =
            |it: &Position| it.outcome().is_some_and(|it| it.ending == Ending::WipeOut);
        let is_stuck = |it: &Position| it.turn() != us && it.legal_moves() == [Move::Pass];
        Self::ALL.into_iter().find(|theme| match theme {
            Self::WipeOut => later.iter().any(is_wipe_out),
            Self::LastSquares => position.empty().len() <= LAST_SQUARES,
            Self::ForcePass => later.iter().any(is_stuck),
            Self::WallOff => {
                let newly_reserved = reserved(&after, us) - reserved(position, us);
                (newly_reserved & position.empty()).len() >= WALLED_OFF_SQUARES
            }
            Self::PunishHole => takes >= many(position.tiling()),
            Self::CloseHole => {
                position.targets(!us).contains(to)
                    && around(position, to, us) >= SMALLEST_HOLE
                    && biggest_capture(&after, !us) < around(position, to, us)
            }
            Self::QuietClone => mv.is_clone() && takes == 0 && most > 0,
            Self::SafeCapture => {
                (1..most).contains(&takes)
                    && greedy_replies(position, most).all(|it| it > biggest_capture(&after, !us))
            }
        })
    }
}

/// Half of a square's neighbours.
fn many(tiling: Tiling) -> u32 {
    if tiling == Tiling::Squares { 4 } else { 3 }
}

fn around(position: &Position, square: Square, side: Side) -> u32 {
    (position.tiling().neighbours(square) & position.pieces(side)).len()
}

/// The most that `side` could take, if it were to move.
pub(crate) fn biggest_capture(position: &Position, side: Side) -> u32 {
    position.targets(side).iter().map(|to| around(position, to, !side)).max().unwrap_or(0)
}

/// For each move that takes the `most`, how many the opponent can take back.
fn greedy_replies(position: &Position, most: u32) -> impl Iterator<Item = u32> {
    let is_greedy = move |mv: &Move| mv.to().is_some_and(|to| position.captures(to).len() == most);
    let after =
        position.legal_moves().into_iter().filter(is_greedy).flat_map(|mv| position.play(mv));
    after.map(|after| biggest_capture(&after, after.turn()))
}

/// The empty squares that the other side can't get to over empty squares, in any number of moves.
fn reserved(position: &Position, side: Side) -> SquareSet {
    let mut flooded = *position;
    while !flooded.targets(!side).is_empty() {
        flooded = flooded.with(flooded.targets(!side), Cell::Piece((!side).into()));
    }
    flooded.empty()
}
