//! What the service keeps in the data folder, and how it copes when that goes wrong.
//! The formats are described in docs/stored-data.md.

mod fingerprint;
mod game_file;
mod game_id;
mod import;
mod kept_view;
mod layouts;
mod library;
mod nearby;
mod pgn_part;
mod progress;
mod table_part;

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use ataxx_game::Game;
use ataxx_storage::{AtomicFile, Folder, Format, Found, Lock, LockedElsewhere, Medium};
use game_file::GameFile;
pub(crate) use game_file::Stored;
pub(crate) use game_id::GameId;
pub(crate) use import::Import;
use jiff::Timestamp;
pub(crate) use library::Kept;
pub(crate) use nearby::Unsaved;
pub(crate) use progress::{Progress, against_computer};
use serde::{Deserialize, Serialize};

use crate::api::{Notice, Options, SaveFault};

const OPTIONS: &str = "options.json";
/// The options store may not write atomically, so this copy is written first.
const OPTIONS_COPY: &str = "options-copy.json";
/// The window and the terminal each resume a game of their own.
const CURRENT: &str = "current.json";
const CURRENT_IN_TERMINAL: &str = "terminal.json";

impl Format for Options {
    const VERSION: u32 = 1;
}

/// Names the game to resume, so that starting up never lists the games.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Current {
    game: GameId,
    /// The nearby game that was on the screen in its place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    nearby: Option<GameId>,
}

impl Format for Current {
    const VERSION: u32 = 1;
}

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
}

impl OpenGame {
    /// One that will never be saved.
    pub(crate) fn unsaved(game: Game) -> Self {
        let started = Timestamp::now();
        Self {
            slot: Slot { id: GameId::new(started), started, _lock: Lock::none() },
            game,
            on_auto: false,
        }
    }
}

pub(crate) struct Files {
    folder: Folder,
    options_store: Box<dyn Medium>,
    in_terminal: bool,
    /// What the files are known to hold, so that they are written only when it changes.
    saved_options: Option<Options>,
    saved_current: Option<Current>,
    saved_progress: Progress,
    save_fault: Option<SaveFault>,
    nearby_save_fault: Option<SaveFault>,
    met_locked_game: bool,
    dismissed: bool,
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
            saved_options: None,
            saved_current: None,
            saved_progress: Progress::default(),
            save_fault: None,
            nearby_save_fault: None,
            met_locked_game: false,
            dismissed: false,
        }
    }

    pub(crate) fn load_options(&mut self) -> Options {
        let check = |options: Options| options.setup.check().is_ok().then_some(options);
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
        if let Found::Whole(current) = self.folder.read(&AtomicFile, self.current_name(), Some) {
            self.saved_current = Some(current);
        }
        let id = self.saved_current.as_ref().map(|current| current.game.clone());
        let newest = || GameId::newest(&self.folder).filter(|_| !self.in_terminal);
        let loaded = self.load(id.or_else(newest)?);
        self.met_locked_game = loaded.is_err();
        match loaded {
            Ok(Some((slot, Stored::Local { game, on_auto }))) => {
                Some(OpenGame { slot, game, on_auto })
            }
            _ => None,
        }
    }

    fn current_name(&self) -> &'static str {
        if self.in_terminal { CURRENT_IN_TERMINAL } else { CURRENT }
    }

    /// The nearby game that `load_game` found on the screen.
    pub(crate) fn shown_nearby_game(&self) -> Option<GameId> {
        self.saved_current.as_ref()?.nearby.clone()
    }

    fn load(&mut self, id: GameId) -> Result<Option<(Slot, Stored)>, LockedElsewhere> {
        let name = id.file_name();
        let lock = self.folder.lock(&name)?;
        let opened = match self.folder.read(&AtomicFile, &name, GameFile::open) {
            Found::Whole(opened) => Some(opened),
            Found::Damaged(bytes) => GameFile::salvage(&bytes).and_then(|file| {
                // If this fails, the game's next save tries again and reports it.
                let _ = self.folder.write(&AtomicFile, &name, &file);
                file.open()
            }),
            Found::Missing | Found::Newer => None,
        };
        Ok(opened.map(|(stored, started)| (Slot { id, started, _lock: lock }, stored)))
    }

    /// Gives a new game its id.
    pub(crate) fn adopt(&mut self, game: Game, on_auto: bool) -> OpenGame {
        OpenGame { slot: self.new_slot(), game, on_auto }
    }

    pub(crate) fn new_slot(&mut self) -> Slot {
        let started = Timestamp::now();
        let id = GameId::new(started);
        let lock = self.folder.lock(&id.file_name()).unwrap_or_else(|_| Lock::none());
        Slot { id, started, _lock: lock }
    }

    /// Closes a game that has been replaced. It is kept if a person moved in it.
    pub(crate) fn put_away(&self, open: OpenGame) {
        if !open.game.human_has_moved() && self.save_fault.is_none() {
            // If it stays, it costs only a small file.
            let _ = self.folder.remove(&open.slot.id.file_name());
        }
    }

    /// `nearby` is the game that is shown in place of `open`. Whatever fails is tried again by the
    /// next call.
    pub(crate) fn save(
        &mut self,
        open: &OpenGame,
        nearby: Option<&GameId>,
        options: &Options,
        progress: &Progress,
    ) {
        let game_saved = self.save_game(open, nearby);
        // These are the window's, which may be changing them now.
        let rest_saved = if self.in_terminal {
            Ok(())
        } else {
            self.save_options(options).and(self.save_progress(progress))
        };
        self.save_fault = game_saved.and(rest_saved).err().map(SaveFault::from);
    }

    pub(crate) fn last_save_failed(&self) -> bool {
        self.save_fault.is_some()
    }

    fn save_game(&mut self, open: &OpenGame, nearby: Option<&GameId>) -> io::Result<()> {
        let file = GameFile::local(open);
        self.folder.write(&AtomicFile, &open.slot.id.file_name(), &file)?;
        let current = Current { game: open.slot.id.clone(), nearby: nearby.cloned() };
        if self.saved_current.as_ref() != Some(&current) {
            self.folder.write(&AtomicFile, self.current_name(), &current)?;
            self.saved_current = Some(current);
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
        if let Some(cause) = self.save_fault.or(self.nearby_save_fault) {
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

impl From<io::Error> for SaveFault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::Full,
            ErrorKind::ReadOnlyFilesystem | ErrorKind::PermissionDenied => Self::ReadOnly,
            _ => Self::Other,
        }
    }
}
