use crate::Side;

/// This many plies without a clone end the game.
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
    /// At most one colour has pieces.
    WipeOut,
    BoardFull,
    /// Empty squares remain, but nobody can reach one.
    NoMoves,
    /// After [`NO_CLONE_LIMIT`] plies. For two players it is a draw.
    NoClones,
}
