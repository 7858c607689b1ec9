//! What went wrong with which file, and whether the player has been told.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::mem::discriminant;

/// The most pressing comes first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trouble {
    /// It lasts until the file is read. `words` are the system's.
    Unreadable {
        kind: ErrorKind,
        words: String,
    },
    Damaged,
    Newer,
    LockedElsewhere,
}

#[derive(Default)]
pub struct Troubles {
    untold: BTreeMap<String, Trouble>,
    told: BTreeMap<String, Trouble>,
}

impl Troubles {
    /// With the name of its file.
    pub fn most_pressing(&self) -> Option<(&Trouble, &str)> {
        self.untold.iter().map(|(name, trouble)| (trouble, name.as_str())).min()
    }

    /// Dismisses the most pressing, and the others of its kind. Later ones are told again.
    pub fn dismiss(&mut self) {
        let kind = self.most_pressing().map(|(trouble, _)| discriminant(trouble));
        self.told.extend(self.untold.extract_if(.., |_, it| Some(discriminant(it)) == kind));
    }

    pub fn note(&mut self, name: &str, trouble: Trouble) {
        if self.told.get(name) != Some(&trouble) {
            self.untold.insert(name.into(), trouble);
        }
    }

    pub(crate) fn note_reading<T>(&mut self, name: &str, read: io::Result<T>) -> io::Result<T> {
        if let Err(error) = &read {
            self.note(name, Trouble::Unreadable { kind: error.kind(), words: error.to_string() });
            return read;
        }
        for troubles in [&mut self.untold, &mut self.told] {
            if matches!(troubles.get(name), Some(Trouble::Unreadable { .. })) {
                troubles.remove(name);
            }
        }
        read
    }
}
