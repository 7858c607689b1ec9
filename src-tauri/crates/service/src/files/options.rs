//! The options, in the store and in its copy.

use std::io;

use ataxx_storage::{AtomicFile, Format, Found};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::to_value;

use super::Files;
use crate::api::Options;

const OPTIONS: &str = "options.json";
/// The options store may not write atomically, so this copy is written first.
const OPTIONS_COPY: &str = "options-copy.json";

#[derive(PartialEq)]
pub(super) enum StoredOptions {
    Holding(Options),
    /// The files are due to be written.
    Stale,
    /// The defaults stand in for them, and must not replace them.
    Unread,
}

impl Format for Options {
    const VERSION: u32 = 1;
}

impl Files {
    pub(crate) fn load_options(&mut self) -> Options {
        let check = |options: Options| options.setup.check().is_ok().then_some(options);
        let stored = self.folder.read(&*self.options_store, OPTIONS, check);
        let copy = self.folder.read(&AtomicFile, OPTIONS_COPY, check);
        let has_unreadable = stored == Found::Unreadable || copy == Found::Unreadable;
        let is_settled = has_unreadable || stored == copy;
        let options = stored.whole().or(copy.whole());
        self.stored_options = match &options {
            Some(options) if is_settled => StoredOptions::Holding(options.clone()),
            None if has_unreadable => StoredOptions::Unread,
            _ => StoredOptions::Stale,
        };
        options.unwrap_or_default()
    }

    pub(crate) fn options_are_unread(&self) -> bool {
        self.stored_options == StoredOptions::Unread
    }

    pub(super) fn save_options(&mut self, options: &mut Options) -> io::Result<()> {
        if self.options_are_unread() {
            let stored = self.load_options();
            if self.options_are_unread() {
                return Ok(());
            }
            *options = Options {
                setup: with_changes(&stored.setup, &options.setup)?,
                preferences: with_changes(&stored.preferences, &options.preferences)?,
                ..stored
            };
        }
        let holding = StoredOptions::Holding(options.clone());
        if self.stored_options != holding {
            self.stored_options = StoredOptions::Stale;
            self.folder.write(&AtomicFile, OPTIONS_COPY, options)?;
            self.folder.write(&*self.options_store, OPTIONS, options)?;
            self.stored_options = holding;
        }
        Ok(())
    }
}

/// `stored`, with each field that the player has changed from its default meanwhile.
fn with_changes<T: Default + Serialize + DeserializeOwned>(
    stored: &T,
    shown: &T,
) -> serde_json::Result<T> {
    let (mut merged, shown, default) =
        (to_value(stored)?, to_value(shown)?, to_value(T::default())?);
    for (field, value) in shown.as_object().into_iter().flatten() {
        if *value != default[field] {
            merged[field] = value.clone();
        }
    }
    serde_json::from_value(merged)
}
