//! Files in memory that can be made to fail, and that tell how they are used.

use std::cell::{Cell, RefCell};
use std::io::{self, ErrorKind};
use std::rc::Rc;

use ataxx_storage::{Lock, LockedElsewhere, Memory, Store, Writing};
use serde_json::Value;

#[derive(Clone, Default)]
pub(crate) struct Files {
    memory: Memory,
    pub(crate) is_full: Rc<Cell<bool>>,
    /// After this many more changes the program is dead, and nothing that it does arrives.
    pub(crate) changes_to_live: Rc<Cell<Option<u32>>>,
    /// Such as `read games/1.json`.
    pub(crate) log: Rc<RefCell<Vec<String>>>,
}

impl Files {
    pub(crate) fn json(&self, name: &str) -> Value {
        let bytes = self.memory.read(name).unwrap();
        bytes.map_or(Value::Null, |bytes| serde_json::from_slice(&bytes).unwrap())
    }

    pub(crate) fn game(&self, id: &str) -> Value {
        self.json(&format!("games/{id}.json"))
    }

    fn change(&self, change: impl FnOnce(&Memory) -> io::Result<()>) -> io::Result<()> {
        let left = self.changes_to_live.get();
        self.changes_to_live.set(left.map(|left| left.saturating_sub(1)));
        if left == Some(0) { Ok(()) } else { change(&self.memory) }
    }
}

impl Store for Files {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.log.borrow_mut().push(format!("read {name}"));
        self.memory.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8], writing: Writing) -> io::Result<()> {
        self.log.borrow_mut().push(format!("write {name}"));
        if self.is_full.get() {
            return Err(ErrorKind::StorageFull.into());
        }
        self.change(|memory| memory.write(name, bytes, writing))
    }

    fn list(&self, subfolder: &str) -> io::Result<Vec<String>> {
        self.log.borrow_mut().push(format!("list {subfolder}"));
        self.memory.list(subfolder)
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        self.change(|memory| memory.rename(name, new_name))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.change(|memory| memory.remove(name))
    }

    fn lock(&self, name: &str) -> Result<Lock, LockedElsewhere> {
        self.memory.lock(name)
    }

    fn locate(&self, name: &str) -> String {
        name.into()
    }
}
