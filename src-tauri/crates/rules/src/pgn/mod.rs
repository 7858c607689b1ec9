//! Games as PGN. docs/files.md lists the forms that are read.

mod contents;
mod decode;
mod draft;
mod error;
mod game;
mod lexer;
mod read;
mod source;
mod tree;
mod word;
mod write;

pub use contents::{Contents, NotText};
pub use error::{PgnError, PgnFault};
pub use game::{GameResult, Note, Pgn};
pub use read::PgnReader;
pub use tree::{Node, NodeId, Tree, Visit};
