//! The rules of Ataxx on every board from 5×5 to 10×10, and on three hexagons.
//!
//! [`AnyPosition`] holds a game of two, three or four, and [`Position`] is one that is known to have
//! two players. Searches use `bitboard`, which opens the faster core on which both are built.

/// Open to the engine. It changes with the search, and is no part of the stable interface.
#[doc(hidden)]
pub mod bitboard;

mod any_position;
mod barriers;
mod bits;
mod colour;
mod dialects;
mod excerpt;
mod fen;
mod moves;
mod outcome;
mod perft;
mod pgn;
mod position;
mod serial;
mod side;
mod size;
mod square;
mod tiling;

pub use any_position::{AnyPosition, Cell};
pub use barriers::{Density, Layout};
pub use colour::Colour;
pub use fen::FenError;
pub use moves::{Move, MoveError};
pub use outcome::{Ending, NO_CLONE_LIMIT, Outcome};
pub use perft::perft;
pub use pgn::{
    Contents, GameResult, Node, NodeId, NotText, Note, Pgn, PgnError, PgnFault, PgnReader, Tree,
    Visit,
};
pub use position::Position;
pub use side::Side;
pub use size::{Size, SizeError, SizeTextError};
pub use square::{Square, SquareError, SquareSet};
pub use tiling::Tiling;
