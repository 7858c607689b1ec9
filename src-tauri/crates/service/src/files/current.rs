//! What was on the screen, so that starting up never lists the games.

use std::io;
use std::ops::Not;

use ataxx_storage::{AtomicFile, Format, Found, LockedElsewhere, Trouble};
use serde::{Deserialize, Serialize};

use super::game_id::GAMES;
use super::{Files, GameId, OpenGame};

/// The window and the terminal each resume a game of their own.
const CURRENT: &str = "current.json";
const CURRENT_IN_TERMINAL: &str = "terminal.json";

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Current {
    game: GameId,
    #[serde(flatten)]
    screen: Screen,
}

/// What is shown besides the local game.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Screen {
    /// The nearby game in its place.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) nearby: Option<GameId>,
    #[serde(skip_serializing_if = "Not::not")]
    pub(crate) offers_tutorial: bool,
}

impl Format for Current {
    const VERSION: u32 = 1;
}

impl Files {
    pub(crate) fn load_game(&mut self) -> Option<OpenGame> {
        let current = self.folder.read(&AtomicFile, self.current_name(), Some);
        self.has_stand_in = current == Found::Unreadable;
        self.saved_current = current.whole();
        let id = self.saved_current.as_ref().map(|current| current.game.clone());
        let id = id.or_else(|| self.newest_game())?;
        if self.has_stand_in {
            // The file is left alone until there is something else to say in it.
            self.saved_current = Some(Current { game: id.clone(), screen: Screen::default() });
        }
        match self.load(&id) {
            Ok(found) => {
                self.has_stand_in |= matches!(found, Found::Unreadable);
                found.whole().and_then(OpenGame::reopen).inspect(|_| self.has_stand_in = false)
            }
            Err(LockedElsewhere) => {
                self.folder.troubles.note(id.file_name().as_ref(), Trouble::LockedElsewhere);
                None
            }
        }
    }

    fn newest_game(&mut self) -> Option<GameId> {
        if self.in_terminal {
            return None;
        }
        GameId::all_in(&mut self.folder, GAMES).ok()?.pop_last()
    }

    /// As `load_game` found it, or as it was last saved.
    pub(crate) fn stored_screen(&self) -> Screen {
        self.saved_current.as_ref().map(|current| current.screen.clone()).unwrap_or_default()
    }

    /// From now on the game on the screen is one that the player chose.
    pub(crate) fn end_stand_in(&mut self) {
        self.has_stand_in = false;
    }

    pub(super) fn save_current(&mut self, open: &mut OpenGame, screen: Screen) -> io::Result<()> {
        self.has_stand_in &= !open.game.human_has_moved();
        if self.has_stand_in {
            // So the next start tries the real game again.
            return Ok(());
        }
        open.save(&mut self.folder)?;
        let current = Current { game: open.slot.id.clone(), screen };
        if self.saved_current.as_ref() != Some(&current) {
            self.folder.write(&AtomicFile, self.current_name(), &current)?;
            self.saved_current = Some(current);
        }
        Ok(())
    }

    fn current_name(&self) -> &'static str {
        if self.in_terminal { CURRENT_IN_TERMINAL } else { CURRENT }
    }
}
