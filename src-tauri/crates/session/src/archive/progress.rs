//! The file of results, stars and solved puzzles, to which several programs may add.

use std::{io, mem};

use ataxx_storage::{Folder, Found};

use crate::records::{Edit, Household, ProfileId, Step};

const PROGRESS: &str = "progress.json";

#[derive(Default)]
pub(super) struct ProgressFile {
    household: Household,
    /// They are taken again from what the file holds by the time that they can be saved.
    unsaved: Vec<(ProfileId, Edit)>,
    is_unread: bool,
    is_news: bool,
}

impl ProgressFile {
    pub(super) fn take(&mut self, step: Step) {
        self.edit(self.household.current().id, Edit::Step(step));
    }

    pub(super) fn edit(&mut self, id: ProfileId, edit: Edit) {
        // A file that can't be read may have profiles that are not known here.
        if self.household.edit(id, &edit) || self.is_unread {
            self.unsaved.push((id, edit));
            self.is_news = true;
        }
    }

    pub(super) fn take_news(&mut self) -> Option<Household> {
        mem::take(&mut self.is_news).then(|| self.household.clone())
    }

    pub(super) fn is_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub(super) fn is_unread(&self) -> bool {
        self.is_unread
    }

    pub(super) fn save(&mut self, folder: &mut Folder) -> io::Result<()> {
        if !self.is_unsaved() && !self.is_unread {
            return Ok(());
        }
        let _lock = folder.store().lock_for_change(PROGRESS)?;
        self.catch_up(folder);
        if self.is_unsaved() && !self.is_unread {
            folder.write(PROGRESS, &self.household)?;
            self.unsaved.clear();
        }
        Ok(())
    }

    pub(super) fn catch_up(&mut self, folder: &mut Folder) {
        let found = folder.read(PROGRESS, Some);
        self.is_unread = matches!(found, Found::Unreadable);
        if let Found::Whole(stored) = found {
            (self.household, self.is_news) = (stored, true);
            self.unsaved.retain(|(id, edit)| self.household.edit(*id, edit));
        }
    }
}
