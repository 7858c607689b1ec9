//! One game and its record. Events go in and effects come out: nothing here does any I/O.

mod clock;
mod event;
mod extras;
mod finish;
mod game;
mod history;
mod record;

pub use clock::{TimeControl, Times};
pub use event::{Effect, Event, RequestId, Verdict};
pub use extras::{Extras, HeadStart};
pub use game::Game;
pub use history::Ply;
pub use record::{Record, RecordError, Seat, Seats};
