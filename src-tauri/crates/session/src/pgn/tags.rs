use ataxx_rules::{Pgn, Side};

pub(super) const EVENT: &str = "Ataxx";
pub(super) const LEVEL: &str = "Level ";

/// The tags that let an import restore what the usual ones leave out.
pub(super) const STARTED: &str = "Started";
pub(super) const NEARBY: &str = "Nearby";
pub(super) const HEAD_START: &str = "HeadStart";

pub(super) fn clock_tag(side: Side) -> String {
    format!("{}Clock", Pgn::tag_of(side))
}
