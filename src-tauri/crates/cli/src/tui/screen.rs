//! Takes over the terminal, and gives it back however the program ends.

use std::io::{self, IsTerminal};
use std::mem::ManuallyDrop;
use std::thread;
use std::time::Duration;

use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, Event};
use tokio::sync::mpsc;
use tokio::time::{Interval, interval};

use crate::output::Outcome;

const BETWEEN_CHECKS: Duration = Duration::from_millis(500);

pub(super) struct Screen {
    /// Its own `drop` would panic on a terminal that is gone.
    pub(super) terminal: ManuallyDrop<DefaultTerminal>,
    events: mpsc::Receiver<Event>,
    checks: Interval,
}

pub(crate) fn require_terminal() -> Outcome {
    let there = io::stdin().is_terminal() && io::stdout().is_terminal();
    if there {
        Ok(())
    } else {
        Err("this needs a terminal; `host` and `join` can run without one, with --auto".into())
    }
}

impl Screen {
    pub(super) fn open() -> io::Result<Self> {
        let (sender, events) = mpsc::channel(64);
        // This also restores the terminal before a panic's message.
        let terminal = ManuallyDrop::new(ratatui::try_init()?);
        let screen = Self { terminal, events, checks: interval(BETWEEN_CHECKS) };
        let read =
            move || while event::read().is_ok_and(|event| sender.blocking_send(event).is_ok()) {};
        thread::Builder::new().spawn(read)?;
        Ok(screen)
    }

    /// `None` when the terminal is gone. Dropping the future loses nothing.
    pub(super) async fn next_event(&mut self) -> Option<Event> {
        // crossterm never reports the end of its input: it reads again, for ever.
        while io::stdin().is_terminal() {
            tokio::select! {
                event = self.events.recv() => return event,
                _ = self.checks.tick() => {}
            }
        }
        None
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // These fail only if the terminal is gone.
        let _ = (self.terminal.show_cursor(), ratatui::try_restore());
    }
}
