//! What went wrong with which file, and whether the player has been told.

use std::collections::BTreeMap;
use std::mem::discriminant;
use std::path::{Path, PathBuf};

/// The most pressing comes first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trouble {
    /// With the cause, in the system's words. It lasts until the file is read.
    Unreadable(String),
    Damaged,
    Newer,
    LockedElsewhere,
}

#[derive(Default)]
pub struct Troubles {
    untold: BTreeMap<PathBuf, Trouble>,
    told: BTreeMap<PathBuf, Trouble>,
}

impl Troubles {
    pub fn most_pressing(&self) -> Option<(&Trouble, &Path)> {
        self.untold.iter().map(|(path, trouble)| (trouble, path.as_path())).min()
    }

    /// Dismisses the most pressing, and the others of its kind. Later ones are told again.
    pub fn dismiss(&mut self) {
        let kind = self.most_pressing().map(|(trouble, _)| discriminant(trouble));
        self.told.extend(self.untold.extract_if(.., |_, it| Some(discriminant(it)) == kind));
    }

    pub fn note(&mut self, path: &Path, trouble: Trouble) {
        if self.told.get(path) != Some(&trouble) {
            self.untold.insert(path.into(), trouble);
        }
    }

    pub(crate) fn note_readable(&mut self, path: &Path) {
        for troubles in [&mut self.untold, &mut self.told] {
            if matches!(troubles.get(path), Some(Trouble::Unreadable(_))) {
                troubles.remove(path);
            }
        }
    }
}
