//! IndexedDB answers late, so all its files are mirrored in memory, and written back after each task.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::rc::Rc;

use ataxx_storage::{Lock, LockedElsewhere, Memory, Store, Writing};

/// Its clones share everything.
#[derive(Clone, Default)]
pub(crate) struct Mirror {
    memory: Memory,
    changed: Rc<RefCell<BTreeSet<String>>>,
}

impl Mirror {
    pub(crate) fn new(files: BTreeMap<String, String>) -> io::Result<Self> {
        let mirror = Self::default();
        for (name, text) in files {
            mirror.memory.write(&name, text.as_bytes(), Writing::Flushed)?;
        }
        Ok(mirror)
    }

    /// The texts that IndexedDB lacks. A file without one has been removed.
    pub(crate) fn changes(&self) -> io::Result<BTreeMap<String, Option<String>>> {
        let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
        let change = |name: &String| Ok((name.clone(), self.memory.read(name)?.map(text)));
        self.changed.borrow().iter().map(change).collect()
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
