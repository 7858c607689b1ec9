//! One game and its record. It changes only by events, and nothing here does any I/O.

mod clock;
mod event;
mod extras;
mod finish;
mod game;
mod history;
mod record;

pub use clock::{TimeControl, Times};
pub use event::{Event, RequestId};
pub use extras::{Extras, HeadStart};
pub use game::Game;
pub use history::Ply;
pub use record::{Record, RecordError, Seat, Seats, Verdict};
