//! The rules of Ataxx on every board from 5×5 to 10×10.
//!
//! [`Position`] is the one type that most code needs. Searches use `bitboard`, which opens the
//! faster core on which `Position` itself is built.

/// Open to the engine. It changes with the search, and is no part of the stable interface.
#[doc(hidden)]
pub mod bitboard;

mod barriers;
mod bits;
mod dialects;
mod excerpt;
mod fen;
mod geometry;
mod moves;
mod outcome;
mod perft;
mod pgn;
mod position;
mod serial;
mod side;

pub use barriers::{Density, Layout};
pub use fen::FenError;
pub use geometry::{Size, SizeError, Square, SquareError, SquareSet};
pub use moves::{Move, MoveError};
pub use outcome::{Ending, NO_CLONE_LIMIT, Outcome};
pub use perft::perft;
pub use pgn::{Contents, GameResult, NotText, Note, Pgn, PgnError, PgnFault, PgnReader};
pub use position::{Cell, Position};
pub use side::Side;
