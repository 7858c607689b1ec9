//! When the session saves, and what it does about all that could not be saved.

use std::collections::BTreeSet;
use std::mem;
use std::time::Duration;

use crate::api::{Notice, Refusal};
use crate::archive::{Change, Health};
use crate::context::Context;
use crate::records::{GameId, Options, Screen};

/// So a kill gives back at most this much of a clock's time.
pub(crate) const BETWEEN_SAVES: Duration = Duration::from_secs(1);

pub(crate) struct Saving {
    health: Health,
    /// What the archive was last given.
    given: Option<Outline>,
    next_save: Option<Duration>,
    retry_is_due: bool,
    /// Whether the player has been asked if they will quit without what is unsaved.
    asks_to_quit: bool,
}

/// What is saved whenever it differs from before, so that no part has to say so.
#[derive(PartialEq)]
pub(crate) struct Outline {
    pub(crate) playing: BTreeSet<GameId>,
    pub(crate) screen: Option<Screen>,
    pub(crate) options: Options,
}

impl Saving {
    pub(crate) fn new(health: Health) -> Self {
        Self { health, given: None, next_save: None, retry_is_due: false, asks_to_quit: false }
    }

    pub(crate) fn take_due(&mut self, outline: Outline, cx: &mut Context) -> Option<Vec<Change>> {
        let mut changes = cx.take_changes();
        if self.given.as_ref() != Some(&outline) {
            changes.push(Change::Playing(outline.playing.clone()));
            changes.push(Change::Options(outline.options.clone()));
            changes.extend(outline.screen.clone().map(Change::Screen));
            self.given = Some(outline);
        }
        (mem::take(&mut self.retry_is_due) || !changes.is_empty()).then_some(changes)
    }

    pub(crate) fn set_health(&mut self, health: Health) {
        self.asks_to_quit &= health.has_unsaved_play;
        self.health = health;
    }

    /// Tries at once what would have been tried within the second.
    pub(crate) fn retry(&mut self) {
        self.retry_is_due = self.health.needs_retry;
    }

    /// Every change is saved as it is made, so only what failed can be due, or what the caller names.
    pub(crate) fn plan(&mut self, is_wanted: bool, now: Duration) {
        let soon = self.next_save.unwrap_or(now + BETWEEN_SAVES);
        self.next_save = (is_wanted || self.health.needs_retry).then_some(soon);
    }

    pub(crate) fn next_save(&self) -> Option<Duration> {
        self.next_save
    }

    /// Gives whether the planned moment has come.
    pub(crate) fn wake(&mut self, now: Duration) -> bool {
        self.next_save.take_if(|due| *due <= now).inspect(|_| self.retry()).is_some()
    }

    /// Refuses once if that would lose a move or a result.
    pub(crate) fn quit(&mut self) -> Result<(), Refusal> {
        if self.health.has_unsaved_play && !mem::replace(&mut self.asks_to_quit, true) {
            return Err(Refusal::CantSave);
        }
        Ok(())
    }

    pub(crate) fn stay(&mut self) {
        self.asks_to_quit = false;
    }

    pub(crate) fn asks_to_quit(&self) -> bool {
        self.asks_to_quit
    }

    pub(crate) fn notice(&self) -> Option<Notice> {
        self.health.notice.clone()
    }

    pub(crate) fn unsaved_games(&self) -> &BTreeSet<GameId> {
        &self.health.unsaved_games
    }
}
