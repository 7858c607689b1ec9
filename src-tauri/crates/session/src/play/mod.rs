//! The game on the screen, local or nearby.

mod computer;
mod hint;
mod local;
mod shown;

pub(crate) use hint::Hint;
pub(crate) use shown::Play;
