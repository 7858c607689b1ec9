//! A store that lasts as long as the program.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::rc::{Rc, Weak};

use crate::store::{Lock, LockedElsewhere, Store, Writing};

/// Its clones share their files and locks, as programs do that use one folder.
#[derive(Clone, Default)]
pub struct Memory {
    files: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    locks: Rc<RefCell<BTreeMap<String, Weak<()>>>>,
}

impl Store for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8], _: Writing) -> io::Result<()> {
        self.files.borrow_mut().insert(name.into(), bytes.into());
        Ok(())
    }

    fn list(&self, subfolder: &str) -> io::Result<Vec<String>> {
        let within = |name: &String| Some(name.strip_prefix(subfolder)?.strip_prefix('/')?.into());
        Ok(self.files.borrow().keys().filter_map(within).collect())
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        let bytes = self.files.borrow_mut().remove(name).ok_or(ErrorKind::NotFound)?;
        self.write(new_name, &bytes, Writing::Flushed)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files.borrow_mut().remove(name);
        Ok(())
    }

    fn lock(&self, name: &str) -> Result<Lock, LockedElsewhere> {
        let mut locks = self.locks.borrow_mut();
        locks.retain(|_, holder| holder.strong_count() > 0);
        if locks.contains_key(name) {
            return Err(LockedElsewhere);
        }
        let holder = Rc::new(());
        locks.insert(name.into(), Rc::downgrade(&holder));
        Ok(Lock::new(holder))
    }

    fn locate(&self, name: &str) -> String {
        name.into()
    }
}
