//! A game that was played in this app, as PGN and back.

mod commands;
mod news;
mod read;
mod tags;
mod write;

pub(crate) use commands::Comment;
pub(crate) use news::{has_news, with_news};
pub(crate) use read::{
    Lineup, day, exported_occasion, has_only_our_tags, is_untouched_export, lineup, noon, occasion,
    started, unfinished_game,
};
pub(crate) use tags::STUDY;
pub(crate) use write::{Writer, result};
