//! A game that was played in this app, as PGN and back.

mod read;
mod write;

pub(crate) use read::{is_untouched_export, seats, started, unfinished_game};
pub(crate) use write::{for_export, plain, result};

const EVENT: &str = "Ataxx";
const LEVEL: &str = "Level ";

/// The tags that let an import restore what the usual ones leave out.
const STARTED: &str = "Started";
const NEARBY: &str = "Nearby";
const HEAD_START: &str = "HeadStart";

fn clock_tag(side: ataxx_rules::Side) -> String {
    format!("{}Clock", ataxx_rules::Pgn::tag_of(side))
}
