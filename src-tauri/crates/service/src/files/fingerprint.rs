//! Tells whether a game is stored already, mostly from the names of the files alone.

use std::collections::HashMap;

use ataxx_rules::{Pgn, Side};
use ataxx_storage::Folder;
use sha2::{Digest, Sha256};

use super::game_id::GAMES;
use super::{GameId, Kept};

const BYTES: usize = 12;

pub(super) fn fingerprint(text: &str) -> String {
    hex::encode(&Sha256::digest(text)[..BYTES])
}

/// A game that was played here is known again by all but its names, which can change.
pub(super) fn anonymous_fingerprint(pgn: &Pgn) -> String {
    let mut pgn = pgn.clone();
    pgn.tags.retain(|(name, _)| !Side::BOTH.map(Pgn::tag_of).contains(&name.as_str()));
    fingerprint(&format!("played here\n{pgn}"))
}

pub(super) fn games_by_fingerprint(folder: &Folder) -> HashMap<String, GameId> {
    let of_game = |id: GameId| {
        if id.ending().len() == 2 * BYTES {
            return Some((id.ending().to_owned(), id));
        }
        let kept = Kept::peek(folder, &id).filter(Kept::is_listed)?;
        Some((anonymous_fingerprint(&kept.pgn(None)), id))
    };
    GameId::all_in(folder, GAMES).filter_map(of_game).collect()
}
