//! The journey and the daily challenge: games with three goals each, and how far a player has come.

mod catalogue;
mod daily;
mod goal;
mod stage;
mod stars;
mod table;

pub use goal::{Attempt, Goal};
pub use stage::{Mission, Stage};
pub use stars::Journey;
