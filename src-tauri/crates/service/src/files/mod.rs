//! What the service keeps in the data folder, and how it copes when that goes wrong.
//! The formats are described in docs/stored-data.md.

mod game_file;
mod game_id;

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use ataxx_game::Game;
use ataxx_storage::{AtomicFile, Folder, Format, Found, Lock, Medium};
use game_file::GameFile;
use game_id::GameId;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::api::{Notice, Options, SaveFault};

const OPTIONS: &str = "options.json";
/// The options store may not write atomically, so this copy is written first.
const OPTIONS_COPY: &str = "options-copy.json";
const CURRENT: &str = "current.json";

impl Format for Options {
    const VERSION: u32 = 1;
}

/// Names the game to resume, so that starting up never lists the games.
#[derive(Serialize, Deserialize)]
struct Current {
    game: GameId,
}

impl Format for Current {
    const VERSION: u32 = 1;
}

pub(crate) struct OpenGame {
    pub(crate) id: GameId,
    pub(crate) game: Game,
    started: Timestamp,
    _lock: Lock,
}

pub(crate) struct Files {
    folder: Folder,
    options_store: Box<dyn Medium>,
    /// What the files are known to hold, so that they are written only when it changes.
    saved_options: Option<Options>,
    saved_current: Option<GameId>,
    save_fault: Option<SaveFault>,
    met_locked_game: bool,
    dismissed: bool,
}

impl Files {
    pub(crate) fn new(data_dir: PathBuf, options_store: Box<dyn Medium>) -> Self {
        Self {
            folder: Folder::new(data_dir),
            options_store,
            saved_options: None,
            saved_current: None,
            save_fault: None,
            met_locked_game: false,
            dismissed: false,
        }
    }

    pub(crate) fn load_options(&mut self) -> Options {
        let check = |options: Options| options.setup.game(0).is_ok().then_some(options);
        let stored = self.folder.read(&*self.options_store, OPTIONS, check);
        match (stored, self.folder.read(&AtomicFile, OPTIONS_COPY, check)) {
            (Found::Whole(options), copy) => {
                self.saved_options =
                    (copy == Found::Whole(options.clone())).then(|| options.clone());
                options
            }
            (_, Found::Whole(options)) => options,
            _ => Options::default(),
        }
    }

    pub(crate) fn load_game(&mut self) -> Option<OpenGame> {
        if let Found::Whole(id) = self.folder.read(&AtomicFile, CURRENT, |c: Current| Some(c.game))
        {
            self.saved_current = Some(id);
        }
        let id = self.saved_current.clone().or_else(|| GameId::newest(&self.folder))?;
        let Ok(lock) = self.folder.lock(&id.file_name()) else {
            self.met_locked_game = true;
            return None;
        };
        let (game, started) = match self.folder.read(&AtomicFile, &id.file_name(), GameFile::open) {
            Found::Whole(opened) => opened,
            Found::Damaged(bytes) => GameFile::salvage(&bytes)?,
            Found::Missing | Found::Newer => return None,
        };
        Some(OpenGame { id, game, started, _lock: lock })
    }

    /// Gives a new game its id.
    pub(crate) fn adopt(&mut self, game: Game) -> OpenGame {
        let started = Timestamp::now();
        let id = GameId::new(started);
        let lock = self.folder.lock(&id.file_name()).unwrap_or_else(|_| Lock::none());
        OpenGame { id, game, started, _lock: lock }
    }

    /// Closes a game that has been replaced. It is kept if a person moved in it.
    pub(crate) fn put_away(&self, open: OpenGame) {
        if !open.game.human_has_moved() && self.save_fault.is_none() {
            // If it stays, it costs only a small file.
            let _ = self.folder.remove(&open.id.file_name());
        }
    }

    /// Whatever fails is tried again by the next call.
    pub(crate) fn save(&mut self, open: &OpenGame, options: &Options) {
        let (game_saved, options_saved) = (self.save_game(open), self.save_options(options));
        self.save_fault = game_saved.and(options_saved).err().map(|error| match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => SaveFault::Full,
            ErrorKind::ReadOnlyFilesystem | ErrorKind::PermissionDenied => SaveFault::ReadOnly,
            _ => SaveFault::Other,
        });
    }

    fn save_game(&mut self, open: &OpenGame) -> io::Result<()> {
        self.folder.write(&AtomicFile, &open.id.file_name(), &GameFile::new(open))?;
        if self.saved_current.as_ref() != Some(&open.id) {
            self.folder.write(&AtomicFile, CURRENT, &Current { game: open.id.clone() })?;
            self.saved_current = Some(open.id.clone());
        }
        Ok(())
    }

    fn save_options(&mut self, options: &Options) -> io::Result<()> {
        if self.saved_options.as_ref() != Some(options) {
            self.saved_options = None;
            self.folder.write(&AtomicFile, OPTIONS_COPY, options)?;
            self.folder.write(&*self.options_store, OPTIONS, options)?;
            self.saved_options = Some(options.clone());
        }
        Ok(())
    }

    pub(crate) fn notice(&self) -> Option<Notice> {
        if let Some(cause) = self.save_fault {
            Some(Notice::CantSave { cause })
        } else if self.dismissed {
            None
        } else if self.folder.met_damage() {
            Some(Notice::Damaged { folder: self.folder.root().display().to_string() })
        } else if self.folder.met_newer_file() {
            Some(Notice::NewerVersion)
        } else {
            self.met_locked_game.then_some(Notice::OpenElsewhere)
        }
    }

    pub(crate) fn dismiss_notice(&mut self) {
        self.dismissed = true;
    }
}
