//! Runs the coach: hints, studies and reviews, with their thinking on other threads.

mod hint;
mod review;
mod study;
mod thinking;

pub(crate) use hint::Hint;
pub(crate) use review::Reviewing;
pub(crate) use study::{Study, puzzle_key};

fn percent(chance: f64) -> u8 {
    chance.round() as u8
}
