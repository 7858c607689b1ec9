//! The options, in their file and in its copy.

use std::{io, mem};

use ataxx_storage::{Folder, Found};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::to_value;

use crate::records::Options;

/// A store may write this one file in a way that is not atomic. So its copy is written first.
pub const OPTIONS_FILE: &str = "options.json";
const COPY: &str = "options-copy.json";

pub(super) struct OptionsFiles {
    options: Options,
    state: State,
    is_news: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Saved,
    Unsaved,
    /// The defaults stand in for what the files hold, and must not replace that.
    Unread,
}

impl OptionsFiles {
    pub(super) fn load(folder: &mut Folder) -> Self {
        let check = |options: Options| options.setup.check().is_ok().then_some(options);
        let [stored, copy] = [OPTIONS_FILE, COPY].map(|name| folder.read(name, check));
        let has_unreadable = stored == Found::Unreadable || copy == Found::Unreadable;
        let is_settled = has_unreadable || stored == copy;
        let options = stored.whole().or(copy.whole());
        let state = match options {
            Some(_) if is_settled => State::Saved,
            None if has_unreadable => State::Unread,
            _ => State::Unsaved,
        };
        Self { options: options.unwrap_or_default(), state, is_news: false }
    }

    pub(super) fn current(&self) -> &Options {
        &self.options
    }

    pub(super) fn take_news(&mut self) -> Option<Options> {
        mem::take(&mut self.is_news).then(|| self.options.clone())
    }

    pub(super) fn is_unread(&self) -> bool {
        self.state == State::Unread
    }

    pub(super) fn put(&mut self, options: Options) {
        if self.state == State::Saved && options != self.options {
            self.state = State::Unsaved;
        }
        self.options = options;
    }

    pub(super) fn save(&mut self, folder: &mut Folder) -> io::Result<()> {
        if self.is_unread() {
            let stored = Self::load(folder);
            if stored.is_unread() {
                return Ok(());
            }
            let merged = Options {
                setup: with_changes(&stored.options.setup, &self.options.setup)?,
                preferences: with_changes(&stored.options.preferences, &self.options.preferences)?,
                nearby: stored.options.nearby.clone(),
                engine: self.options.engine.clone().or(stored.options.engine.clone()),
            };
            *self = Self { is_news: true, ..stored };
            self.put(merged);
        }
        if self.state == State::Unsaved {
            folder.write(COPY, &self.options)?;
            folder.write(OPTIONS_FILE, &self.options)?;
            self.state = State::Saved;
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
