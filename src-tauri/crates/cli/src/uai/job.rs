//! A search or a count, on a thread of its own.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::event::Event;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Search,
    /// Only `stop`, or a command that needs the engine, ends it.
    EndlessSearch,
    Count,
}

pub(super) struct Job {
    pub(super) kind: Kind,
    thread: JoinHandle<()>,
    stop: Arc<AtomicBool>,
    /// Disconnected once the work is done.
    working: Receiver<()>,
}

impl Job {
    pub(super) fn start(
        kind: Kind,
        events: SyncSender<Event>,
        work: impl FnOnce(&AtomicBool) + Send + 'static,
    ) -> io::Result<Self> {
        let (stop, (at_work, working)) = (Arc::<AtomicBool>::default(), mpsc::channel());
        let stopped = Arc::clone(&stop);
        let thread = thread::Builder::new().spawn(move || {
            work(&stopped);
            drop(at_work);
            // If there is no room, the events before it wake the session.
            let _ = events.try_send(Event::JobDone);
        })?;
        Ok(Self { kind, thread, stop, working })
    }

    pub(super) fn ends_within(&self, time: Duration) -> bool {
        self.working.recv_timeout(time) == Err(RecvTimeoutError::Disconnected)
    }

    pub(super) fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
        self.thread.thread().unpark();
    }

    /// Waits for its end. A search that would never end is stopped.
    pub(super) fn finish(self) {
        if self.kind == Kind::EndlessSearch {
            self.stop();
        }
        let _ = self.thread.join();
    }
}
