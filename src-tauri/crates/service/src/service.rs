//! A front end's handle on the shell's thread.

use std::fs::File;
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::{io, thread};

use ataxx_session::Source;
use ataxx_session::api::{EngineFault, Refusal, Reply, Request};
use tokio::sync::{mpsc, oneshot};

use crate::own_engine;
use crate::shell::{self, Call, Config};

/// Dropping it stops it.
pub struct Service {
    calls: mpsc::UnboundedSender<Call>,
    thread: Mutex<Option<thread::JoinHandle<()>>>,
}

impl Service {
    /// Resumes the stored game, or starts one. Saving blocks, so it has a thread of its own.
    pub fn start(config: Config) -> io::Result<Self> {
        Self::start_seeded(config, rand::random())
    }

    /// All of its chance follows from `seed`, its keys too. So only a test may choose one.
    pub fn start_seeded(config: Config, seed: [u8; 32]) -> io::Result<Self> {
        let (calls, inbox) = mpsc::unbounded_channel();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let run = move || runtime.block_on(shell::run(config, seed, inbox));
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

    pub fn import_file(&self, file: io::Result<File>) {
        let length = |file: &File| file.metadata().map_or(0, |about| about.len());
        self.import(file.map(|file| Source { bytes: length(&file), reader: Box::new(file) }));
    }

    /// Makes a UAI program the player's own engine. It waits for the program to answer.
    pub fn add_engine(&self, program: &Path) -> Result<(), EngineFault> {
        let _ = self.calls.send(Call::Engine(own_engine::probe(program)?));
        Ok(())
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
