//! The whole API of the app. It runs the game, the computer and the data folder, and knows nothing
//! of windows: a front end sends [`Request`]s and is told of [`Update`]s.

pub mod api;

mod computer;
mod files;
mod session;

use std::io;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use api::{Refusal, Reply, Request, Update};
pub use ataxx_storage::{AtomicFile, Medium};
use session::Session;
use tokio::sync::{mpsc, oneshot};

pub struct Config {
    pub data_dir: PathBuf,
    /// What the options file is read and written through.
    pub options_store: Box<dyn Medium>,
    /// The least time that the computer takes for a move, so that a person can follow the game.
    pub pace: Duration,
    /// Called on the service's thread, in order, after each change has been saved.
    pub on_update: Box<dyn FnMut(Update) + Send>,
}

type Call = (Request, oneshot::Sender<Result<Reply, Refusal>>);

/// Dropping it stops the computer and unlocks the game.
pub struct Service {
    /// `None` tells the thread to end.
    calls: mpsc::UnboundedSender<Option<Call>>,
    thread: Option<thread::JoinHandle<()>>,
}

impl Service {
    /// Resumes the stored game, or starts one. Saving blocks, so it has a thread of its own.
    pub fn start(config: Config) -> io::Result<Self> {
        let (calls, inbox) = mpsc::unbounded_channel();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
        let run = move || runtime.block_on(serve(config, inbox));
        let thread = thread::Builder::new().name("service".into()).spawn(run)?;
        Ok(Self { calls, thread: Some(thread) })
    }

    /// Any update that the request causes is sent before the reply.
    pub async fn request(&self, request: Request) -> Result<Reply, Refusal> {
        let (reply_to, reply) = oneshot::channel();
        self.calls.send(Some((request, reply_to))).map_err(|_| Refusal::Stopped)?;
        reply.await.map_err(|_| Refusal::Stopped)?
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        // Either step fails only if the thread has already gone.
        let _ = self.calls.send(None);
        let _ = self.thread.take().map(thread::JoinHandle::join);
    }
}

async fn serve(config: Config, mut inbox: mpsc::UnboundedReceiver<Option<Call>>) {
    let mut session = Session::open(config);
    loop {
        tokio::select! {
            // A person's request goes before a computer's move that is ready at the same time.
            biased;
            call = inbox.recv() => {
                let Some((request, reply_to)) = call.flatten() else { return };
                // The caller may have stopped waiting.
                let _ = reply_to.send(session.handle(request));
            }
            answer = session.computer.answer() => session.take_answer(answer),
        }
    }
}
