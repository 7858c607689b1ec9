//! What the service keeps in the data folder, and how it copes when that goes wrong.
//! The formats are described in docs/stored-data.md.

mod current;
mod fingerprint;
mod game_file;
mod game_id;
mod import;
mod kept_view;
mod layouts;
mod library;
mod nearby;
mod open_game;
mod options;
mod pgn_part;
mod progress;
mod table_part;

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use ataxx_storage::{Folder, Medium, Trouble};
use current::Current;
pub(crate) use current::Screen;
use game_file::GameFile;
pub(crate) use game_file::Stored;
pub(crate) use game_id::GameId;
pub(crate) use import::Import;
pub(crate) use library::{Kept, Page};
pub(crate) use nearby::Unsaved;
pub(crate) use open_game::{OpenGame, Slot};
use options::StoredOptions;
pub(crate) use progress::{Progress, against_computer};

use crate::api::{Notice, Options, SaveFault};

pub(crate) struct Files {
    folder: Folder,
    options_store: Box<dyn Medium>,
    in_terminal: bool,
    /// What the files are known to hold, so that they are written only when it changes.
    stored_options: StoredOptions,
    saved_current: Option<Current>,
    /// Whether the game on the screen only stands in for one that could not be read.
    has_stand_in: bool,
    /// Games that have left the screen with moves that could not be saved yet.
    unsaved_games: Vec<OpenGame>,
    save_fault: Option<SaveFault>,
    nearby_save_fault: Option<SaveFault>,
}

impl Files {
    pub(crate) fn new(
        data_dir: PathBuf,
        options_store: Box<dyn Medium>,
        in_terminal: bool,
    ) -> Self {
        Self {
            folder: Folder::new(data_dir),
            options_store,
            in_terminal,
            stored_options: StoredOptions::Stale,
            saved_current: None,
            has_stand_in: false,
            unsaved_games: Vec::new(),
            save_fault: None,
            nearby_save_fault: None,
        }
    }

    /// Whatever fails is tried again by the next call. The options and the progress take in what
    /// could not be read before.
    pub(crate) fn save(
        &mut self,
        open: &mut OpenGame,
        screen: Screen,
        options: &mut Options,
        progress: &mut Progress,
    ) {
        let mut saved = self.save_current(open, screen).and(self.save_put_away_games());
        // These are the window's, which may be changing them now.
        if !self.in_terminal {
            saved = saved.and(self.save_options(options)).and(self.save_progress(progress));
        }
        self.save_fault = saved.err().map(SaveFault::from);
    }

    pub(crate) fn last_save_failed(&self) -> bool {
        self.save_fault.or(self.nearby_save_fault).is_some()
    }

    /// Whether moves of a game other than the local one on the screen are only in memory.
    pub(crate) fn has_unsaved_games(&self) -> bool {
        !self.unsaved_games.is_empty() || self.nearby_save_fault.is_some()
    }

    pub(crate) fn notice(&self) -> Option<Notice> {
        if let Some(cause) = self.save_fault.or(self.nearby_save_fault) {
            return Some(Notice::CantSave { cause });
        }
        let (trouble, path) = self.folder.troubles.most_pressing()?;
        Some(match trouble {
            Trouble::Unreadable(cause) => {
                Notice::CantRead { file: path.display().to_string(), cause: cause.clone() }
            }
            Trouble::Damaged => {
                Notice::Damaged { folder: self.folder.root().display().to_string() }
            }
            Trouble::Newer => Notice::NewerVersion,
            Trouble::LockedElsewhere => Notice::OpenElsewhere,
        })
    }

    pub(crate) fn dismiss_notice(&mut self) {
        if !self.last_save_failed() {
            self.folder.troubles.dismiss();
        }
    }
}

impl From<io::Error> for SaveFault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::Full,
            ErrorKind::ReadOnlyFilesystem | ErrorKind::PermissionDenied => Self::ReadOnly,
            _ => Self::Other,
        }
    }
}
