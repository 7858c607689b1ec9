//! IndexedDB answers late, so all its files are mirrored in memory, and written back after each task.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::rc::Rc;

use ataxx_storage::{Lock, LockedElsewhere, Memory, Store, Writing};

/// The text of each file, by its name. A file that has none is removed.
pub(crate) type Changes = BTreeMap<String, Option<String>>;

/// Its clones share everything.
#[derive(Clone, Default)]
pub(crate) struct Mirror {
    memory: Memory,
    changed: Rc<RefCell<BTreeSet<String>>>,
}

impl Mirror {
    pub(crate) fn of(files: Changes) -> io::Result<Self> {
        let mirror = Self::default();
        mirror.apply(files)?;
        mirror.note_stored();
        Ok(mirror)
    }

    pub(crate) fn apply(&self, changes: Changes) -> io::Result<()> {
        changes.into_iter().try_for_each(|(name, text)| match text {
            Some(text) => self.write(&name, text.as_bytes(), Writing::Flushed),
            None => self.remove(&name),
        })
    }

    /// Those that are not stored yet.
    pub(crate) fn changes(&self) -> io::Result<Changes> {
        self.texts(self.changed.borrow().iter().cloned())
    }

    pub(crate) fn texts(&self, names: impl Iterator<Item = String>) -> io::Result<Changes> {
        let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
        names.map(|name| self.memory.read(&name).map(|bytes| (name, bytes.map(text)))).collect()
    }

    pub(crate) fn note_stored(&self) {
        self.changed.take();
    }

    fn note_change(&self, name: &str) {
        self.changed.borrow_mut().insert(name.into());
    }
}

impl Store for Mirror {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.memory.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8], writing: Writing) -> io::Result<()> {
        self.note_change(name);
        self.memory.write(name, bytes, writing)
    }

    fn list(&self, subfolder: &str) -> io::Result<Vec<String>> {
        self.memory.list(subfolder)
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        [name, new_name].into_iter().for_each(|name| self.note_change(name));
        self.memory.rename(name, new_name)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.note_change(name);
        self.memory.remove(name)
    }

    /// Other tabs are kept out of the whole database, not of single files.
    fn lock(&self, name: &str) -> Result<Lock, LockedElsewhere> {
        self.memory.lock(name)
    }

    fn locate(&self, name: &str) -> String {
        format!("IndexedDB:ataxx/{name}")
    }
}
