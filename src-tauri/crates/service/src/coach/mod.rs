//! Runs the coach: hints, studies and reviews, with their thinking on other threads.

mod hint;
mod review;
mod study;

pub(crate) use hint::Hint;
pub(crate) use review::Reviewing;
pub(crate) use study::{Analysis, Exercise, Study};

fn percent(chance: f64) -> u8 {
    chance.round() as u8
}
