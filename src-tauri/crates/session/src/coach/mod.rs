//! The coach's work beside the game: exercises, and the study of a game or a position.

mod analysis;
mod board;
mod exercise;
mod lines;
mod notes;
mod overview;
mod play_on;
mod requests;
mod review;
mod study;

pub(crate) use requests::{Coach, Tools};
