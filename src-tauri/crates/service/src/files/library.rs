//! The stored games: looking through them, taking one up again, and deleting.

use std::cell::Cell;

use ataxx_game::{Event, Game, Seat};
use ataxx_protocol::Fault;
use ataxx_rules::{Pgn, Side};
use ataxx_storage::{AtomicFile, Folder, Found, Lock, LockedElsewhere};
use jiff::Timestamp;

use super::game_id::GAMES;
use super::nearby::marker_file;
use super::{Files, GameFile, GameId, OpenGame, Stored};
use crate::api::{self, PerSide, Refusal};
use crate::pgn;

/// Deleted games wait here until the app's next start.
const BIN: &str = "deleted";

/// A game as its file has it now. It is not locked.
pub(crate) struct Kept {
    pub(crate) id: GameId,
    pub(crate) started: Timestamp,
    pub(crate) seats: PerSide<api::Seat>,
    pub(crate) stored: Stored,
}

/// Some games, the newest first.
#[derive(Default)]
pub(crate) struct Page {
    pub(crate) games: Vec<Kept>,
    /// The files among them that gave no game.
    pub(crate) left_out: Vec<String>,
    pub(crate) next: Option<GameId>,
}

impl Kept {
    pub(super) fn peek(folder: &mut Folder, id: &GameId) -> Option<Self> {
        folder.peek::<GameFile>(&id.file_name())?.open(id).map(|it| it.stop_if_stranded(folder))
    }

    /// Saves what it can of a damaged file, which takes its lock.
    pub(super) fn load(
        folder: &mut Folder,
        id: &GameId,
    ) -> Result<(Lock, Found<Self>), LockedElsewhere> {
        let (name, open) = (id.file_name(), |file: GameFile| file.open(id));
        let (lock, mended) = (folder.lock(&name)?, Cell::new(false));
        let found = folder.read_or_mend(&AtomicFile, &name, open, |bytes| {
            mended.set(true);
            GameFile::salvage(bytes)
        });
        // Mending unsettles a game that had no marker.
        Ok((lock, found.map(|it| if mended.get() { it } else { it.stop_if_stranded(folder) })))
    }

    /// A phone's backup holds neither the key nor the markers. No opponent would know the restored
    /// phone, so a game that was unsettled can never go on.
    fn stop_if_stranded(mut self, folder: &Folder) -> Self {
        if let Stored::Nearby(table) = &mut self.stored
            && !table.is_settled()
            && folder.lacks(&marker_file(&self.id))
        {
            table.stop(Fault::Unknown);
        }
        self
    }

    /// Takes the lock only if something is wrong with the file.
    pub(super) fn find(folder: &mut Folder, id: &GameId) -> Found<Self> {
        match Self::peek(folder, id) {
            Some(kept) => Found::Whole(kept),
            None => Self::load(folder, id).map_or(Found::Unreadable, |(_, found)| found),
        }
    }

    /// Who played, if that was in this app, on whichever device.
    pub(crate) fn known_seats(&self) -> Option<PerSide<api::Seat>> {
        match &self.stored {
            Stored::Imported(pgn, _) => pgn::seats(pgn),
            _ => Some(self.seats.clone()),
        }
    }

    pub(crate) fn game(&self) -> &Game {
        self.stored.game()
    }

    /// Whether a person moved in it, or brought it here.
    pub(super) fn is_listed(&self) -> bool {
        let game = self.game();
        let people =
            Side::BOTH.iter().all(|&side| !matches!(game.seats()[side], Seat::Computer { .. }));
        matches!(self.stored, Stored::Imported(..))
            || game.human_has_moved()
            || people && !game.plies().is_empty()
    }

    pub(crate) fn pgn(&self, own_name: Option<&str>) -> Pgn {
        match &self.stored {
            Stored::Imported(pgn, _) => Pgn::clone(pgn),
            _ => pgn::for_export(self.game(), self.started, &self.seats, own_name),
        }
    }
}

impl Files {
    /// Up to `count` games from `from` back in time. Only these are read: the names give the order.
    /// `open` is the local game on the screen.
    pub(crate) fn page(
        &mut self,
        from: Option<&str>,
        count: usize,
        open: &OpenGame,
    ) -> Result<Page, Refusal> {
        let mut ids = GameId::all_in(&mut self.folder, GAMES).or(Err(Refusal::CantRead))?;
        ids.extend(self.unsaved_games.iter().chain([open]).map(|it| it.slot.id.clone()));
        let mut ids =
            ids.into_iter().rev().skip_while(|id| from.is_some_and(|it| id.as_str() > it));
        let mut page = Page::default();
        while page.games.len() < count
            && let Some(id) = ids.next()
        {
            match self.find(&id, open) {
                Found::Whole(kept) => page.games.extend(Some(kept).filter(Kept::is_listed)),
                Found::Missing => {}
                _ => page.left_out.push(id.file_name()),
            }
        }
        Ok(Page { next: ids.next(), ..page })
    }

    pub(crate) fn look_up(&mut self, id: &GameId, open: &OpenGame) -> Result<Kept, Refusal> {
        whole(self.find(id, open))
    }

    /// What is in memory goes first, as it may not have been possible to save it.
    fn find(&mut self, id: &GameId, open: &OpenGame) -> Found<Kept> {
        match self.unsaved_games.iter().chain([open]).find(|it| it.slot.id == *id) {
            Some(open) => GameFile::local(open).open(id).map_or(Found::Damaged, Found::Whole),
            None => Kept::find(&mut self.folder, id),
        }
    }

    pub(crate) fn take_up(&mut self, id: &GameId) -> Result<OpenGame, Refusal> {
        if let Some(index) = self.unsaved_games.iter().position(|it| it.slot.id == *id) {
            return Ok(self.unsaved_games.remove(index));
        }
        let found = self.load(id).or(Err(Refusal::OpenElsewhere))?;
        OpenGame::reopen(whole(found)?).ok_or(Refusal::UnknownGame)
    }

    pub(crate) fn note_help(&mut self, id: &GameId) {
        if let Ok(mut open) = self.take_up(id) {
            // Only a move can be refused.
            let _ = open.game.handle(Event::Help);
            self.put_away(open);
        }
    }

    /// A game must be stored before it is deleted, or it could not be restored.
    pub(crate) fn delete(&mut self, id: &GameId) -> Result<(), Refusal> {
        if self.unsaved_games.iter().any(|it| it.slot.id == *id) {
            return Err(Refusal::CantSave);
        }
        let _lock = self.folder.lock(&id.file_name()).or(Err(Refusal::OpenElsewhere))?;
        self.folder.rename(&id.file_name(), &in_bin(id)).or(Err(Refusal::CantSave))
    }

    pub(crate) fn restore(&mut self, id: &GameId) -> Result<(), Refusal> {
        self.folder.rename(&in_bin(id), &id.file_name()).or(Err(Refusal::UnknownGame))
    }

    pub(crate) fn empty_bin(&mut self) {
        for id in GameId::all_in(&mut self.folder, BIN).unwrap_or_default() {
            // If it stays, it is tried again the next time. An import may have brought it back.
            if self.folder.remove(&in_bin(&id)).is_ok() && self.folder.lacks(&id.file_name()) {
                self.folder.remove_lock(&id.file_name());
            }
        }
    }
}

fn whole<T>(found: Found<T>) -> Result<T, Refusal> {
    match found {
        Found::Unreadable => Err(Refusal::CantRead),
        found => found.whole().ok_or(Refusal::UnknownGame),
    }
}

fn in_bin(id: &GameId) -> String {
    format!("{BIN}/{}.json", id.as_str())
}
