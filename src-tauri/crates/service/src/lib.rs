//! The whole API of the app. It runs the games, the computer, the network and the data folder, and
//! knows nothing of windows: a front end sends [`Request`]s and is told of [`Update`]s.

pub mod api;

mod about;
mod coach;
mod computer;
mod data_dir;
mod errand;
mod export;
mod files;
mod nearby;
mod pgn;
mod session;

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use api::{Order, Refusal, Reply, Request, Update};
pub use ataxx_protocol::{DEFAULT_PORT, Name};
pub use ataxx_storage::{AtomicFile, Medium};
pub use data_dir::{chosen_data_dir, usual_data_dir};
pub use export::Exported;
use tokio::sync::{mpsc, oneshot};

/// Only the app stores its options.
pub enum Role {
    App,
    /// A person plays on this device, in a terminal.
    Terminal,
    /// A person plays nearby games, in a terminal.
    Guest {
        name: Option<Name>,
        port: u16,
    },
    /// The computer plays nearby games, at this level.
    Robot {
        level: u8,
        name: Option<Name>,
        port: u16,
    },
    /// Sees who is nearby, and is not seen.
    Onlooker,
}

pub struct Config {
    pub role: Role,
    pub data_dir: PathBuf,
    /// What the options file is read and written through.
    pub options_store: Box<dyn Medium>,
    /// The least time that the computer takes for a move, so that a person can follow the game.
    pub pace: Duration,
    /// Called on the service's thread, in order, after each change has been saved.
    pub on_update: Box<dyn FnMut(Update) + Send>,
    /// Takes the orders for the phone, if this is one. It must not block.
    pub phone: Option<Box<dyn FnMut(Order) + Send>>,
}

enum Call {
    Ask(Request, oneshot::Sender<Result<Reply, Refusal>>),
    Import(io::Result<Source>),
    Stop,
}

/// What to import.
pub struct Source {
    pub reader: Box<dyn Read + Send>,
    /// 0 if it is not known.
    pub bytes: u64,
}

impl From<File> for Source {
    fn from(file: File) -> Self {
        Self { bytes: file.metadata().map_or(0, |about| about.len()), reader: Box::new(file) }
    }
}

/// Dropping it stops it.
pub struct Service {
    calls: mpsc::UnboundedSender<Call>,
    thread: Mutex<Option<thread::JoinHandle<()>>>,
}

impl Service {
    /// Resumes the stored game, or starts one. Saving blocks, so it has a thread of its own.
    pub fn start(config: Config) -> io::Result<Self> {
        let (calls, inbox) = mpsc::unbounded_channel();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let run = move || runtime.block_on(session::serve(config, inbox));
        let thread = thread::Builder::new().name("service".into()).spawn(run)?;
        Ok(Self { calls, thread: Mutex::new(Some(thread)) })
    }

    /// Any update that the request causes is sent before the reply.
    pub async fn request(&self, request: Request) -> Result<Reply, Refusal> {
        let (reply_to, reply) = oneshot::channel();
        self.calls.send(Call::Ask(request, reply_to)).map_err(|_| Refusal::Stopped)?;
        reply.await.map_err(|_| Refusal::Stopped)?
    }

    /// For a caller that can't wait, and needs no reply.
    pub fn tell(&self, request: Request) {
        // A service that has stopped has no use for news.
        let _ = self.calls.send(Call::Ask(request, oneshot::channel().0));
    }

    /// Reads a PGN or a FEN, after any that came before. The state shows how it goes, and why
    /// the source could not be opened.
    pub fn import(&self, source: io::Result<Source>) {
        let _ = self.calls.send(Call::Import(source));
    }

    /// Stops the computer, says goodbye on the network and unlocks the games.
    pub fn stop(&self) {
        // Either step fails only if the thread has already gone.
        let _ = self.calls.send(Call::Stop);
        let thread = self.thread.lock().unwrap_or_else(PoisonError::into_inner).take();
        let _ = thread.map(thread::JoinHandle::join);
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        self.stop();
    }
}
