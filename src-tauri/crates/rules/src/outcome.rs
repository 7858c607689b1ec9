use crate::Side;

/// This many plies without a clone draw the game.
pub const NO_CLONE_LIMIT: u32 = 100;

/// How a game ended on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// `None` is a draw.
    pub winner: Option<Side>,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// A side has no pieces.
    WipeOut,
    BoardFull,
    /// Empty squares remain, but neither side can reach one.
    NoMoves,
    /// The draw after [`NO_CLONE_LIMIT`] plies.
    NoClones,
}
