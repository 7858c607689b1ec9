//! The data folder on a disk.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use ataxx_session::OPTIONS_FILE;
use ataxx_storage::{Lock, LockedElsewhere, Store, Writing};
use backon::BlockingRetryable;

use crate::atomic::{PATIENCE, commit, draft, rename};

/// Nothing is created before it is needed.
pub struct Disk {
    pub root: PathBuf,
    pub options_file: Option<Box<dyn OptionsFile>>,
}

/// Another way to read and write the options file, which holds a JSON object.
pub trait OptionsFile: Send {
    /// Fails only if the bytes can't be had, never because of what they are.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    fn write(&self, path: &Path, json: &[u8]) -> io::Result<()>;
}

impl Disk {
    pub fn at(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into(), options_file: None }
    }

    fn other_way_to(&self, name: &str) -> Option<&dyn OptionsFile> {
        self.options_file.as_deref().filter(|_| name == OPTIONS_FILE)
    }

    fn make_room_for(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.root.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.root))?;
        Ok(path)
    }
}

impl Store for Disk {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let path = self.root.join(name);
        let read = self.other_way_to(name).map_or_else(|| fs::read(&path), |way| way.read(&path));
        unless_missing(&path, read)
    }

    fn write(&self, name: &str, bytes: &[u8], writing: Writing) -> io::Result<()> {
        let path = self.make_room_for(name)?;
        if let Some(way) = self.other_way_to(name) {
            return way.write(&path, bytes);
        }
        #[cfg_attr(not(unix), allow(unused_mut))]
        let mut options = File::options();
        #[cfg(unix)]
        if writing == Writing::Private {
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        }
        let draft = draft(&path, bytes, options)?;
        match writing {
            Writing::Flushed | Writing::Private => commit(draft, &path),
            Writing::Unflushed => rename(&draft.into_temp_path(), &path),
        }
    }

    fn list(&self, subfolder: &str) -> io::Result<Vec<String>> {
        let path = self.root.join(subfolder);
        let entries = fs::read_dir(&path).and_then(Iterator::collect::<io::Result<Vec<_>>>);
        let entries = unless_missing(&path, entries)?.unwrap_or_default();
        Ok(entries.iter().flat_map(|entry| entry.file_name().into_string()).collect())
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        rename(&self.root.join(name), &self.make_room_for(new_name)?)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        let path = self.root.join(name);
        unless_missing(&path, fs::remove_file(&path)).map(drop)
    }

    /// Where nothing can be locked, as in a read-only folder or on Android, the lock counts as held:
    /// playing matters more. The lock's file stays, or two programs could each lock one of that name.
    fn lock(&self, name: &str) -> Result<Lock, LockedElsewhere> {
        let file = self.make_room_for(&lock_name(name)).and_then(File::create);
        match file.as_ref().map(File::try_lock) {
            Ok(Err(TryLockError::WouldBlock)) => Err(LockedElsewhere),
            _ => Ok(Lock::new(file)),
        }
    }

    fn lock_for_change(&self, name: &str) -> Result<Lock, LockedElsewhere> {
        (|| self.lock(name)).retry(PATIENCE).call()
    }

    fn remove_lock(&self, name: &str) {
        // If it stays, it is only an empty file.
        let _ = self.remove(&lock_name(name));
    }

    fn locate(&self, name: &str) -> String {
        self.root.join(name).components().collect::<PathBuf>().display().to_string()
    }
}

fn lock_name(name: &str) -> String {
    format!("{name}.lock")
}

/// Tells what is not there from what can't be reached, such as a link to a drive that is away.
fn unless_missing<T>(path: &Path, result: io::Result<T>) -> io::Result<Option<T>> {
    result.map(Some).or_else(|error| match fs::symlink_metadata(path).map_err(|it| it.kind()) {
        Err(ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        _ => Err(error),
    })
}
