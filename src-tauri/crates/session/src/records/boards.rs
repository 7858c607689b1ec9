//! The versions of the files that hold a board. Version 2 added hexagons, and changed nothing else.

use ataxx_rules::{Position, Tiling};
use ataxx_storage::Migration;

pub(super) const MIGRATIONS: &[Migration] = &[Some];

/// A release without hexagons leaves version 2 alone. In version 1 it would take one for damage.
pub(super) fn version_for(fen: &str) -> usize {
    match fen.parse().as_ref().map(Position::tiling) {
        Ok(Tiling::Hexagons) => 2,
        Ok(Tiling::Squares) | Err(_) => 1,
    }
}
