//! What goes into a game, and what comes out.

use std::time::Duration;

use ataxx_rules::{Move, Side};

/// Names one state of a game. Every change makes a new id, so a late answer can't land.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RequestId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The move of the seat that is [`crate::Game::asked`].
    Answer {
        request: RequestId,
        mv: Move,
    },
    /// Go back to a human's last choice.
    Undo,
    Redo,
    /// Go back to this side's last move.
    TakeBack(Side),
    Resign(Side),
    AgreeDraw,
    Abandon,
    /// The side to move loses on time, whatever its clock says here.
    CallTime,
    /// Withdraw an ending that did not come about on the board.
    Reopen,
    /// Play the clones that win against a side that has no move.
    Finish,
    /// While paused, no seat is asked.
    SetPaused(bool),
    /// The side to move has thought for this much longer. That counts as a change only if it loses.
    Spend(Duration),
    /// A person has had a hint, or the like.
    Help,
}
