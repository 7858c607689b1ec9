use ataxx_rules::{Colour, Note, Pgn, Side};

use super::commands::Comment;

pub(super) const EVENT: &str = "Ataxx";
/// The event of a game that began as a study, and whose moves the player can change.
pub(crate) const STUDY: &str = "Ataxx study";
pub(super) const HUMAN: &str = "human";
pub(super) const LEVEL: &str = "Level ";
/// A party's result: the place of each colour, in the order of play.
pub(super) const PLACES: &str = "Places";

/// The tags that let an import restore what the usual ones leave out.
pub(super) const STARTED: &str = "Started";
pub(super) const NEARBY: &str = "Nearby";
pub(super) const HEAD_START: &str = "HeadStart";
pub(super) const CHARACTER: &str = "Character";

/// It says [`HUMAN`] where the name is that of a person at this device.
pub(super) fn type_tag(colour: Colour) -> String {
    format!("{}Type", Pgn::tag_of(colour))
}

/// Stands in for the name of a person who plays another at this device, or in a party.
pub(super) fn nameless(colour: Colour) -> String {
    format!("{colour:?}")
}

pub(super) fn is_accuracy(name: &str) -> bool {
    matches!(name, "WhiteAccuracy" | "BlackAccuracy")
}

/// Whether it holds a clock's reading and nothing else.
pub(super) fn is_clock(note: &Note) -> bool {
    let Note::Comment(text) = note else { return false };
    let comment = Comment::new(text);
    comment.text.is_empty() && comment.commands.len() == 1 && comment.clock().is_some()
}

pub(super) fn clock_tag(side: Side) -> String {
    format!("{}Clock", Pgn::tag_of(side))
}
