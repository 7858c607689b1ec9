//! The file that says what was on the screen.

use std::io;

use ataxx_storage::{Folder, Found, LockedElsewhere, Trouble};

use super::game_files::{self, GAMES};
use super::games::Games;
use super::task::Resumed;
use crate::records::{Origin, Screen, StoredGame};
use crate::time::Now;

pub(super) struct ScreenFile {
    is_app: bool,
    stored: Option<Screen>,
    unsaved: Option<Screen>,
}

impl ScreenFile {
    pub(super) fn new(is_app: bool) -> Self {
        Self { is_app, stored: None, unsaved: None }
    }

    /// The window and the terminal each resume a game of their own.
    fn name(&self) -> &'static str {
        if self.is_app { "current.json" } else { "terminal.json" }
    }

    pub(super) fn stored(&self) -> Option<&Screen> {
        self.stored.as_ref()
    }

    pub(super) fn resume(&mut self, folder: &mut Folder, games: &mut Games, now: Now) -> Resumed {
        let found = folder.read(self.name(), Some);
        let is_unreadable = matches!(found, Found::Unreadable);
        let no_game = if is_unreadable { Resumed::StandIn } else { Resumed::Nothing };
        self.stored = found.whole();
        let newest = || self.is_app.then(|| game_files::ids(folder, GAMES).ok()?.pop_last())?;
        let Some(id) = self.stored().map(|screen| screen.game.clone()).or_else(newest) else {
            return no_game;
        };
        if is_unreadable {
            // The file is left alone until there is something else to say in it.
            self.stored = Some(Screen { game: id.clone(), nearby: None, offers_tutorial: false });
        }
        match games.lock_and_find(folder, &id, now) {
            Ok(Found::Whole(game @ StoredGame { origin: Origin::Local { .. }, .. })) => {
                Resumed::Game(Box::new(game))
            }
            Ok(Found::Unreadable) => Resumed::StandIn,
            Ok(_) => no_game,
            Err(LockedElsewhere) => {
                folder.troubles.note(&game_files::name(GAMES, &id), Trouble::LockedElsewhere);
                no_game
            }
        }
    }

    pub(super) fn put(&mut self, screen: Screen) {
        self.unsaved = Some(screen).filter(|screen| Some(screen) != self.stored());
    }

    /// It waits for the game that it names.
    pub(super) fn save(&mut self, folder: &mut Folder, games: &Games) -> io::Result<()> {
        if let Some(screen) = &self.unsaved
            && games.unsaved().all(|id| *id != screen.game)
        {
            folder.write(self.name(), screen)?;
            self.stored = self.unsaved.take();
        }
        Ok(())
    }
}
