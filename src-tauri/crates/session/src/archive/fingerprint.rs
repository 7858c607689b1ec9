//! Finds a game among the stored ones by the names of their files, so that few are read.

use std::collections::{BTreeSet, HashMap};
use std::io;

use ataxx_rules::{GameResult, Pgn};
use ataxx_storage::Folder;
use jiff::SignedDuration;
use sha2::{Digest, Sha256};

use super::game_files::{self, GAMES};
use crate::pgn;
use crate::records::{GameId, Origin, StoredGame};
use crate::time::Now;

const BYTES: usize = 12;
/// From noon in UTC, this covers a day in every time zone.
const AROUND_NOON: SignedDuration = SignedDuration::from_hours(26);

pub(super) fn fingerprint(text: &str) -> String {
    hex::encode(&Sha256::digest(text)[..BYTES])
}

pub(super) struct Index {
    ids: BTreeSet<GameId>,
    /// By their fingerprints.
    pub(super) imported: HashMap<String, GameId>,
    /// The games that were imported earlier, by what stays the same when their notes change. That
    /// takes reading them all, so it waits for the first game that is not known.
    twins: Option<HashMap<String, GameId>>,
}

impl Index {
    pub(super) fn new(folder: &mut Folder) -> io::Result<Self> {
        let ids = game_files::ids(folder, GAMES)?;
        let imported = ids.iter().filter(|id| is_imported(id));
        let imported = imported.map(|id| (id.ending().into(), id.clone())).collect();
        Ok(Self { ids, imported, twins: None })
    }

    /// An earlier import with the same players, day and moves. Each is given only once.
    pub(super) fn take_twin(&mut self, folder: &mut Folder, pgn: &Pgn, now: Now) -> Option<GameId> {
        let entry = |id: &GameId| match game_files::peek(folder, id, now)?.origin {
            Origin::Imported { pgn, .. } => Some((identity(&pgn), id.clone())),
            _ => None,
        };
        let imported = self.ids.iter().filter(|id| is_imported(id));
        let twins = self.twins.get_or_insert_with(|| imported.filter_map(entry).collect());
        twins.remove(&identity(pgn))
    }

    /// The game on this device from which it was exported. That may have gone on since.
    pub(super) fn played_here(&self, folder: &mut Folder, pgn: &Pgn, now: Now) -> Option<GameId> {
        if !pgn::has_only_our_tags(pgn) {
            return None;
        }
        let started = pgn::started(pgn);
        let (middle, margin) = match started {
            Some(started) => (started, SignedDuration::from_millis(1)),
            None => (pgn::noon(pgn)?, AROUND_NOON),
        };
        let bound = |offset| Some(GameId::new(middle.checked_add(offset).ok()?, ""));
        let (first, last) = (bound(-margin)?, bound(margin)?);
        let holds_it = |stored: StoredGame| {
            let (record, result) = (stored.game().record(), pgn::result(stored.game()));
            let is_same = record.moves == pgn.moves && result == pgn.result;
            let went_on = pgn.result == GameResult::Unknown && record.moves.starts_with(&pgn.moves);
            !matches!(stored.origin, Origin::Imported { .. })
                && stored.is_listed()
                && record.start == pgn.start
                && (is_same || went_on && started.is_some())
        };
        let near = self.ids.range(first..).take_while(|&id| *id < last);
        let mut candidates = near.filter(|id| started.is_some() || !is_imported(id));
        candidates.find(|id| game_files::peek(folder, id, now).is_some_and(holds_it)).cloned()
    }
}

fn identity(pgn: &Pgn) -> String {
    let tags = ["Event", "Date", "Round", "White", "Black", "Started"]
        .map(|it| pgn.tag(it).filter(|&it| it != "-"));
    fingerprint(&format!("{tags:?} {} {:?}", pgn.start, pgn.moves))
}

pub(super) fn is_imported(id: &GameId) -> bool {
    id.ending().len() == 2 * BYTES
}
