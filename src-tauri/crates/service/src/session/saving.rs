//! When the session saves, and what it does about all that could not be saved or read.

use std::mem;
use std::time::Duration;

use ataxx_protocol::Input;
use tokio::time::Instant;

use super::Session;
use crate::Role;
use crate::api::Refusal;
use crate::files::Screen;
use crate::nearby::Nearby;

/// So a kill gives back at most this much of a clock's time.
pub(super) const BETWEEN_SAVES: Duration = Duration::from_secs(1);

impl Session {
    pub(super) fn save(&mut self) {
        if let Some(nearby) = &mut self.nearby {
            nearby.save_unsaved(&mut self.files);
        }
        if matches!(self.role, Role::App | Role::Terminal) {
            let nearby = self.nearby.as_ref().and_then(Nearby::watched);
            let nearby = nearby.map(|(slot, _)| slot.id.clone());
            let screen = Screen { nearby, offers_tutorial: self.offers_tutorial };
            if matches!(self.role, Role::App) {
                self.progress.follow(&self.local);
            }
            self.files.save(&mut self.local, screen, &mut self.options, &mut self.progress);
        }
        self.asks_to_quit &= self.has_unsaved_play();
    }

    /// Every change is saved as it is made, so only a clock's time and what failed can be due.
    fn has_something_due(&self) -> bool {
        self.clock_since.is_some()
            || self.files.last_save_failed()
            || self.files.options_are_unread()
            || self.progress.is_unread()
            || self.is_due_to_resume_nearby()
    }

    pub(super) fn save_what_is_due(&mut self) {
        if self.has_something_due() {
            self.save();
        }
    }

    pub(super) fn plan_save(&mut self) -> Option<Instant> {
        let soon = || self.next_save.unwrap_or_else(|| Instant::now() + BETWEEN_SAVES);
        self.next_save = self.has_something_due().then(soon);
        self.next_save
    }

    pub(super) fn save_as_planned(&mut self) {
        self.next_save = None;
        self.save();
        if self.is_due_to_resume_nearby() {
            self.resume_nearby();
        }
        // A friend may be waiting to hear that something is stored.
        self.tell_nearby(Input::Tick);
        self.show_any_change(0);
    }

    fn has_unsaved_play(&self) -> bool {
        self.local.is_unsaved() || self.files.has_unsaved_games() || self.progress.is_unsaved()
    }

    /// Refuses once if that would lose a move or a result.
    pub(super) fn quit(&mut self) -> Result<(), Refusal> {
        self.save_what_is_due();
        if self.has_unsaved_play() && !mem::replace(&mut self.asks_to_quit, true) {
            return Err(Refusal::CantSave);
        }
        Ok(())
    }

    pub(super) fn withdraw_tutorial(&mut self) {
        if mem::take(&mut self.offers_tutorial) {
            self.save();
        }
    }
}
