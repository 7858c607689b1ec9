//! What helps a person to learn the game and get better at it. Nothing here does any I/O.

mod auto;
mod chances;
mod journey;
mod lessons;
mod puzzles;
mod rating;
mod results;
mod review;
mod score;
mod theme;

pub use auto::Auto;
pub use chances::{Chances, Outlook};
pub use journey::{Attempt, Goal, Journey, Mission, Stage};
pub use lessons::{Lesson, Topic};
pub use puzzles::{Grade, Puzzle, Solver};
pub use rating::{Rating, rating_of};
pub use results::{Climb, Finished, Results, Tally};
pub use review::{Cause, Judgement, Mark, Review, Reviewer, Slide, Slip};
pub use score::Score;
pub use theme::Theme;
