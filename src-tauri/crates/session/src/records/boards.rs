//! The versions of the files that hold a board. Version 2 added hexagons and version 3 parties, and
//! neither changed anything else.

use ataxx_rules::{AnyPosition, Tiling};
use ataxx_storage::Migration;

pub(super) const MIGRATIONS: &[Migration] = &[Some, Some];

/// A release without that kind of board leaves the file alone. In version 1 it would take it for damage.
pub(super) fn version_for(fen: &str) -> usize {
    match fen.parse::<AnyPosition>() {
        Ok(position) if position.is_party() => 3,
        Ok(position) if position.tiling() == Tiling::Hexagons => 2,
        _ => 1,
    }
}
