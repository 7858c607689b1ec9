//! Takes over the terminal, and gives it back however the program ends.

use std::io::{self, IsTerminal};
use std::thread;

use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, Event};
use tokio::sync::mpsc;

use crate::Outcome;

pub(super) struct Screen {
    pub(super) terminal: DefaultTerminal,
    /// They end when the terminal is gone.
    pub(super) events: mpsc::Receiver<Event>,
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
        let screen = Self { terminal: ratatui::try_init()?, events };
        let read =
            move || while event::read().is_ok_and(|event| sender.blocking_send(event).is_ok()) {};
        thread::Builder::new().spawn(read)?;
        Ok(screen)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // These fail only if the terminal is gone.
        let _ = (self.terminal.show_cursor(), ratatui::try_restore());
    }
}
