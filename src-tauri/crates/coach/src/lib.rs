//! What helps a person to learn the game and get better at it. Nothing here does any I/O.

mod auto;
mod chances;
mod lessons;
mod puzzles;
mod results;
mod review;
mod score;

pub use auto::Auto;
pub use chances::{Chances, Outlook};
pub use lessons::{Lesson, Topic};
pub use puzzles::{Grade, Puzzle, Solver};
pub use results::{Finished, Results, Tally, rating_of};
pub use review::{Cause, Judgement, Mark, Review, Reviewer, Slip};
pub use score::Score;
