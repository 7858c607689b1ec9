//! The coach's work beside the game: studies and reviews.

mod analysis;
mod board;
mod exercise;
mod requests;
mod review;
mod study;

pub(crate) use requests::Coach;
