//! The rules on bare words. Nothing here knows of squares, moves or positions.

mod board;
mod grid;
mod party;
mod word;

pub use board::{Board, Step};
pub use grid::Grid;
pub(crate) use grid::MAX_SIDE;
pub use party::PartyBoard;
pub use word::Word;
