//! Where a game's file and its marker lie, and how they are read and written.

use std::collections::BTreeSet;
use std::io;

use ataxx_protocol::{Fault, MatchId};
use ataxx_storage::{Folder, Found, Lock, LockedElsewhere};

use crate::api::Refusal;
use crate::records::{GameId, GameRecord, Marker, Origin, StoredGame};
use crate::time::Now;

pub(super) const GAMES: &str = "games";
pub(super) const MARKERS: &str = "unsettled";
pub(super) const STUDIES: &str = "studies";
/// The new forms of games that an import has found changed, until the app's next start.
pub(super) const OFFERS: &str = "offered";
/// Deleted games wait here until the app's next start.
pub(super) const BIN: &str = "deleted";

pub(super) fn name(subfolder: &str, id: &GameId) -> String {
    format!("{subfolder}/{}.json", id.as_str())
}

pub(super) fn ids(folder: &mut Folder, subfolder: &str) -> io::Result<BTreeSet<GameId>> {
    Ok(folder.list(subfolder)?.into_iter().flat_map(GameId::try_from).collect())
}

pub(super) fn lock(folder: &Folder, id: &GameId) -> Result<Lock, LockedElsewhere> {
    folder.store().lock(&name(GAMES, id))
}

/// The game, if its file is whole. It needs no lock.
pub(super) fn peek(folder: &mut Folder, id: &GameId, now: Now) -> Option<StoredGame> {
    let mut stored = folder.peek::<GameRecord>(&name(GAMES, id)).whole()?.open(id, now)?;
    // A phone's backup holds neither the key nor the markers. No opponent would know the restored
    // phone, so a game that was unsettled can never go on.
    if let Origin::Nearby { table, .. } = &mut stored.origin
        && !table.is_settled()
        && folder.lacks(&name(MARKERS, id))
    {
        table.stop(Fault::Unknown);
    }
    Some(stored)
}

/// Saves what it can of a damaged file, which is why it needs the lock.
pub(super) fn load(folder: &mut Folder, id: &GameId, _: &Lock, now: Now) -> Found<StoredGame> {
    peek(folder, id, now).map_or_else(|| mend(folder, id, now), Found::Whole)
}

/// Takes the lock only if something is wrong with the file.
pub(super) fn find(folder: &mut Folder, id: &GameId, now: Now) -> Found<StoredGame> {
    match peek(folder, id, now) {
        Some(stored) => Found::Whole(stored),
        None => lock(folder, id).map_or(Found::Unreadable, |_lock| mend(folder, id, now)),
    }
}

fn mend(folder: &mut Folder, id: &GameId, now: Now) -> Found<StoredGame> {
    let open = |record: GameRecord| record.open(id, now);
    folder.read_or_mend(&name(GAMES, id), open, GameRecord::salvage)
}

/// A nearby game's marker comes first and goes last: an unsettled game without one is given up.
pub(super) fn write(folder: &mut Folder, record: &GameRecord) -> io::Result<()> {
    let marker = name(MARKERS, record.id());
    if let Some(game) = record.unclosed().filter(|_| folder.lacks(&marker)) {
        folder.write(&marker, &Marker { game })?;
    }
    folder.write(&name(GAMES, record.id()), record)?;
    if record.is_nearby() && record.unclosed().is_none() {
        folder.store().remove(&marker)?;
    }
    Ok(())
}

/// Whether a marker may stand for this game. A damaged one is left in place, or its game would end.
pub(super) fn is_marked(folder: &mut Folder, game: MatchId) -> bool {
    let Ok(ids) = ids(folder, MARKERS) else { return true };
    ids.iter().any(|id| match folder.peek::<Marker>(&name(MARKERS, id)) {
        Found::Whole(marker) => marker.game == game,
        Found::Missing => false,
        Found::Unreadable | Found::Damaged | Found::Newer => true,
    })
}

pub(super) fn restore(folder: &mut Folder, id: &GameId) -> Result<(), Refusal> {
    folder.rename(&name(BIN, id), &name(GAMES, id)).or(Err(Refusal::UnknownGame))
}

pub(super) fn empty_bin(folder: &mut Folder) {
    for id in ids(folder, BIN).unwrap_or_default() {
        // If it stays, it is tried again the next time. An import may have brought it back.
        if folder.store().remove(&name(BIN, &id)).is_ok() && folder.lacks(&name(GAMES, &id)) {
            folder.store().remove_lock(&name(GAMES, &id));
            let _ = folder.store().remove(&name(STUDIES, &id));
        }
    }
    for id in ids(folder, OFFERS).unwrap_or_default() {
        let _ = folder.store().remove(&name(OFFERS, &id));
    }
}
