//! The stored games: looking through them, taking one up again, and deleting.

use ataxx_game::{Event, Game, Seat};
use ataxx_rules::{Pgn, Side};
use ataxx_storage::{AtomicFile, Folder, LockedElsewhere};
use jiff::Timestamp;

use super::game_id::GAMES;
use super::{Files, GameFile, GameId, OpenGame, Stored};
use crate::api::{self, PerSide, Refusal};
use crate::pgn::pgn;

/// Deleted games wait here until the app's next start.
const BIN: &str = "deleted";

/// A game as its file has it now. It is not locked.
pub(crate) struct Kept {
    pub(crate) id: GameId,
    pub(crate) started: Timestamp,
    pub(crate) seats: PerSide<api::Seat>,
    pub(crate) stored: Stored,
}

impl Kept {
    pub(super) fn peek(folder: &Folder, id: &GameId) -> Option<Self> {
        Self::read(id, folder.peek(&id.file_name())?)
    }

    pub(crate) fn of(open: &OpenGame) -> Option<Self> {
        Self::read(&open.slot.id, GameFile::local(open))
    }

    fn read(id: &GameId, file: GameFile) -> Option<Self> {
        let seats = file.seats.clone();
        let (stored, started) = file.open()?;
        Some(Self { id: id.clone(), started, seats, stored })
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
            _ => pgn(self.game(), self.started, &self.seats, own_name),
        }
    }
}

impl Files {
    /// Up to `count` games from `from` back in time, and the id from which to go on. Only these
    /// are read: the names give the order.
    pub(crate) fn page(&mut self, from: Option<&str>, count: usize) -> (Vec<Kept>, Option<GameId>) {
        let in_range = |id: &GameId| from.is_none_or(|from| id.as_str() <= from);
        let mut ids: Vec<GameId> = GameId::all_in(&self.folder, GAMES).filter(in_range).collect();
        ids.sort_unstable();
        let mut games = Vec::new();
        while games.len() < count
            && let Some(id) = ids.pop()
        {
            games.extend(self.look_up(&id).ok().filter(Kept::is_listed));
        }
        (games, ids.pop())
    }

    pub(crate) fn look_up(&mut self, id: &GameId) -> Result<Kept, Refusal> {
        let kept = Kept::peek(&self.folder, id).or_else(|| {
            // Loading it sets a damaged file aside, and saves what it can.
            self.load(id.clone()).ok()??;
            Kept::peek(&self.folder, id)
        });
        kept.ok_or(Refusal::UnknownGame)
    }

    pub(crate) fn take_up(&mut self, id: GameId) -> Result<OpenGame, Refusal> {
        match self.load(id) {
            Ok(Some((slot, Stored::Local { game, on_auto }))) => {
                Ok(OpenGame { slot, game, on_auto })
            }
            Ok(_) => Err(Refusal::UnknownGame),
            Err(LockedElsewhere) => Err(Refusal::OpenElsewhere),
        }
    }

    pub(crate) fn note_help(&mut self, id: &GameId) {
        if let Ok(mut open) = self.take_up(id.clone()) {
            // If either fails, the game only counts when it should not.
            let _ = open.game.handle(Event::Help);
            let _ = self.folder.write(&AtomicFile, &id.file_name(), &GameFile::local(&open));
        }
    }

    pub(crate) fn delete(&mut self, id: &GameId) -> Result<(), Refusal> {
        let _lock = self.folder.lock(&id.file_name()).or(Err(Refusal::OpenElsewhere))?;
        self.folder.rename(&id.file_name(), &in_bin(id)).or(Err(Refusal::CantSave))
    }

    pub(crate) fn restore(&mut self, id: &GameId) -> Result<(), Refusal> {
        self.folder.rename(&in_bin(id), &id.file_name()).or(Err(Refusal::UnknownGame))
    }

    pub(crate) fn empty_bin(&self) {
        for id in GameId::all_in(&self.folder, BIN) {
            // If it stays, it is tried again the next time.
            let _ = self.folder.remove(&in_bin(&id));
        }
    }
}

fn in_bin(id: &GameId) -> String {
    format!("{BIN}/{}.json", id.as_str())
}
