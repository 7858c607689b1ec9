//! The stored games, with this program's locks on them and its changes that are still to be written.

use std::collections::{BTreeMap, BTreeSet};
use std::{io, mem};

use ataxx_game::Event;
use ataxx_protocol::Table;
use ataxx_storage::{Folder, Found, Lock, LockedElsewhere};

use super::game_files::{self, BIN, GAMES, MARKERS, name};
use super::task::Page;
use crate::api::Refusal;
use crate::records::{GameId, GameRecord, Origin, Slot, StoredGame};
use crate::time::Now;

#[derive(Default)]
pub(super) struct Games {
    playing: BTreeSet<GameId>,
    /// Of the games that are being played, or are unsaved.
    locks: BTreeMap<GameId, Lock>,
    unsaved: BTreeMap<GameId, GameRecord>,
    discarded: Vec<GameId>,
}

impl Games {
    pub(super) fn set_playing(&mut self, ids: BTreeSet<GameId>) {
        self.playing = ids;
    }

    pub(super) fn put(&mut self, folder: &Folder, record: GameRecord) {
        let id = record.id().clone();
        // Nobody else knows the id of a new game.
        if let Ok(lock) = self.lock(folder, &id) {
            self.locks.insert(id.clone(), lock);
        }
        self.unsaved.insert(id, record);
    }

    pub(super) fn discard(&mut self, id: GameId) {
        self.unsaved.remove(&id);
        self.discarded.push(id);
    }

    pub(super) fn save(&mut self, folder: &mut Folder) -> io::Result<()> {
        let mut fault = None;
        let mut has_failed = |saved: io::Result<()>| saved.map_err(|it| fault = Some(it)).is_err();
        self.unsaved.retain(|_, record| has_failed(game_files::write(folder, record)));
        fault.map_or(Ok(()), Err)
    }

    /// Unless `all_is_saved`, the file of a discarded game may still be the one to resume.
    pub(super) fn tidy_up(&mut self, folder: &Folder, all_is_saved: bool) {
        for id in mem::take(&mut self.discarded).into_iter().filter(|_| all_is_saved) {
            // If it stays, it costs only a small file.
            let _ = folder.store().remove(&name(GAMES, &id));
            folder.store().remove_lock(&name(GAMES, &id));
        }
        self.locks.retain(|id, _| self.playing.contains(id) || self.unsaved.contains_key(id));
    }

    pub(super) fn unsaved(&self) -> impl Iterator<Item = &GameId> {
        self.unsaved.keys()
    }

    pub(super) fn has_unsaved_play(&self, now: Now) -> bool {
        self.unsaved.iter().any(|(id, record)| {
            record.is_nearby() || record.open(id, now).is_some_and(|game| game.is_listed())
        })
    }

    pub(super) fn read(
        &self,
        folder: &mut Folder,
        id: &GameId,
        now: Now,
    ) -> Result<StoredGame, Refusal> {
        whole(self.find(folder, id, now))
    }

    /// Only these games are read: the names give the order.
    pub(super) fn page(
        &self,
        folder: &mut Folder,
        from: Option<&str>,
        count: usize,
        now: Now,
    ) -> Result<Page, Refusal> {
        let mut ids = game_files::ids(folder, GAMES).or(Err(Refusal::CantRead))?;
        ids.extend(self.unsaved().cloned());
        let mut ids =
            ids.into_iter().rev().skip_while(|id| from.is_some_and(|it| id.as_str() > it));
        let mut page = Page::default();
        while page.games.len() < count
            && let Some(id) = ids.next()
        {
            match self.find(folder, &id, now) {
                Found::Whole(game) => page.games.extend(Some(game).filter(StoredGame::is_listed)),
                Found::Missing => {}
                _ => page.left_out.push(name(GAMES, &id)),
            }
        }
        Ok(Page { next: ids.next(), ..page })
    }

    fn find(&self, folder: &mut Folder, id: &GameId, now: Now) -> Found<StoredGame> {
        match (self.unsaved.get(id), self.locks.get(id)) {
            (Some(record), _) => Found::Whole(record).checked(|record| record.open(id, now)),
            (None, Some(lock)) => game_files::load(folder, id, lock, now),
            (None, None) => game_files::find(folder, id, now),
        }
    }

    /// Our own lock, or else a new one.
    fn lock(&mut self, folder: &Folder, id: &GameId) -> Result<Lock, LockedElsewhere> {
        self.locks.remove(id).map_or_else(|| game_files::lock(folder, id), Ok)
    }

    /// The lock lasts until the next save, and after that only while the game is being played.
    pub(super) fn lock_and_find(
        &mut self,
        folder: &mut Folder,
        id: &GameId,
        now: Now,
    ) -> Result<Found<StoredGame>, LockedElsewhere> {
        let lock = self.lock(folder, id)?;
        self.locks.insert(id.clone(), lock);
        Ok(self.find(folder, id, now))
    }

    pub(super) fn take(
        &mut self,
        folder: &mut Folder,
        id: &GameId,
        now: Now,
    ) -> Result<StoredGame, Refusal> {
        let was_ours = self.locks.contains_key(id);
        let taken = whole(self.lock_and_find(folder, id, now).or(Err(Refusal::OpenElsewhere))?);
        if !was_ours && !matches!(taken, Ok(StoredGame { origin: Origin::Local { .. }, .. })) {
            self.locks.remove(id);
        }
        taken
    }

    pub(super) fn note_help(&mut self, folder: &mut Folder, id: &GameId, now: Now) {
        if let Ok(StoredGame { slot, origin: Origin::Local { mut game, occasion }, .. }) =
            self.take(folder, id, now)
            && game.handle(Event::Help) == Ok(true)
        {
            self.put(folder, GameRecord::local(&slot, &game, &occasion, now));
        }
    }

    /// The marked games and `shown`: those that no other program has open, and that `wanted` wants.
    pub(super) fn take_tables(
        &mut self,
        folder: &mut Folder,
        shown: Option<&GameId>,
        wanted: impl Fn(&Table) -> bool,
        now: Now,
    ) -> Vec<(Slot, Table)> {
        let mut ids = game_files::ids(folder, MARKERS).unwrap_or_default();
        ids.extend(shown.cloned());
        let mut tables: Vec<(Slot, Table)> = Vec::new();
        for id in ids {
            let is_gone = match self.lock_and_find(folder, &id, now) {
                Ok(Found::Whole(StoredGame {
                    slot, origin: Origin::Nearby { table, .. }, ..
                })) => {
                    let is_closed = table.is_closed();
                    // Two programs that share this folder may have played each other.
                    let twin = tables.iter().any(|(_, other)| other.terms().id == table.terms().id);
                    tables.extend((wanted(&table) && !twin).then_some((slot, *table)));
                    is_closed
                }
                Ok(Found::Missing | Found::Damaged) => true,
                _ => false,
            };
            if is_gone {
                // If it stays, it is tried again the next time.
                let _ = folder.store().remove(&name(MARKERS, &id));
            }
            if tables.last().is_none_or(|(slot, _)| slot.id != id) && !self.playing.contains(&id) {
                self.locks.remove(&id);
            }
        }
        tables
    }

    /// A game must be stored before it is deleted, or it could not be restored.
    pub(super) fn delete(&mut self, folder: &mut Folder, id: &GameId) -> Result<(), Refusal> {
        if self.unsaved.contains_key(id) {
            return Err(Refusal::CantSave);
        }
        let _lock = self.lock(folder, id).or(Err(Refusal::OpenElsewhere))?;
        folder.rename(&name(GAMES, id), &name(BIN, id)).or(Err(Refusal::CantSave))
    }
}

fn whole<T>(found: Found<T>) -> Result<T, Refusal> {
    match found {
        Found::Unreadable => Err(Refusal::CantRead),
        found => found.whole().ok_or(Refusal::UnknownGame),
    }
}
