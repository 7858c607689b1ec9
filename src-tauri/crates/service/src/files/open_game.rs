//! A game that this process plays: its place in the folder, and whether its moves are stored there.

use std::io;

use ataxx_game::{Game, Record};
use ataxx_storage::{AtomicFile, Folder, Found, Lock, LockedElsewhere};
use jiff::Timestamp;

use super::{Files, GameFile, GameId, Kept, Stored};

/// A game's place in the folder, locked for this process.
pub(crate) struct Slot {
    pub(crate) id: GameId,
    pub(crate) started: Timestamp,
    _lock: Lock,
}

pub(crate) struct OpenGame {
    pub(crate) slot: Slot,
    pub(crate) game: Game,
    /// Whether Auto chose the computer's level.
    pub(crate) on_auto: bool,
    saved: Option<Record>,
}

impl OpenGame {
    /// One that will never be saved.
    pub(crate) fn placeholder(game: Game) -> Self {
        let started = Timestamp::now();
        let slot = Slot { id: GameId::new(started), started, _lock: Lock::none() };
        Self { slot, game, on_auto: false, saved: None }
    }

    /// None unless it is a game on this device.
    pub(super) fn reopen((slot, stored): (Slot, Stored)) -> Option<Self> {
        let Stored::Local { game, on_auto } = stored else { return None };
        Some(Self { slot, saved: Some(game.record()), game, on_auto })
    }

    /// Whether dropping it would lose something that a person did.
    pub(crate) fn is_unsaved(&self) -> bool {
        self.game.human_has_moved() && self.saved != Some(self.game.record())
    }

    pub(super) fn save(&mut self, folder: &mut Folder) -> io::Result<()> {
        folder.write(&AtomicFile, &self.slot.id.file_name(), &GameFile::local(self))?;
        self.saved = Some(self.game.record());
        Ok(())
    }
}

impl Files {
    pub(super) fn load(&mut self, id: &GameId) -> Result<Found<(Slot, Stored)>, LockedElsewhere> {
        let (lock, found) = Kept::load(&mut self.folder, id)?;
        Ok(found
            .map(|Kept { id, started, stored, .. }| (Slot { id, started, _lock: lock }, stored)))
    }

    /// Gives a new game its id.
    pub(crate) fn adopt(&mut self, game: Game, on_auto: bool) -> OpenGame {
        OpenGame { slot: self.new_slot(), game, on_auto, saved: None }
    }

    pub(crate) fn new_slot(&mut self) -> Slot {
        let started = Timestamp::now();
        let id = GameId::new(started);
        let lock = self.folder.lock(&id.file_name()).unwrap_or_else(|_| Lock::none());
        Slot { id, started, _lock: lock }
    }

    /// Closes a game that has been replaced. It is kept if a person moved in it.
    pub(crate) fn put_away(&mut self, mut open: OpenGame) {
        if !open.game.human_has_moved() && self.save_fault.is_none() {
            // If it stays, it costs only a small file.
            let _ = self.folder.remove(&open.slot.id.file_name());
        } else if open.is_unsaved()
            && let Err(error) = open.save(&mut self.folder)
        {
            self.save_fault = Some(error.into());
            self.unsaved_games.push(open);
        }
    }

    pub(super) fn save_put_away_games(&mut self) -> io::Result<()> {
        let saved = self.unsaved_games.iter_mut().try_for_each(|it| it.save(&mut self.folder));
        self.unsaved_games.retain(OpenGame::is_unsaved);
        saved
    }
}
