use std::collections::{HashMap, HashSet};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use backon::BlockingRetryable;

use crate::atomic::{PATIENCE, rename};
use crate::format::{parse, to_json};
use crate::{
    AtomicFile, Format, Found, Lock, LockedElsewhere, Medium, PrivateFile, Trouble, Troubles,
};

/// Files are named by paths relative to the folder. Nothing is created before it is needed.
pub struct Folder {
    root: PathBuf,
    /// The bytes of damaged files that are still in their places.
    in_the_way: HashMap<PathBuf, Vec<u8>>,
    newer: HashSet<PathBuf>,
    pub troubles: Troubles,
}

impl Folder {
    pub fn new(root: PathBuf) -> Self {
        let troubles = Troubles::default();
        Self { root, in_the_way: HashMap::new(), newer: HashSet::new(), troubles }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// `check` turns the contents into what the caller wants, or rejects them as damaged.
    pub fn read<T: Format, U>(
        &mut self,
        medium: &dyn Medium,
        name: &str,
        check: impl Fn(T) -> Option<U>,
    ) -> Found<U> {
        self.read_or_mend(medium, name, check, |_| None)
    }

    /// `mend` makes what it can of a damaged file. The file keeps its place until that is stored.
    pub fn read_or_mend<T: Format, U>(
        &mut self,
        medium: &dyn Medium,
        name: &str,
        check: impl Fn(T) -> Option<U>,
        mend: impl FnOnce(&[u8]) -> Option<T>,
    ) -> Found<U> {
        let mut path = self.root.join(name);
        let (mut found, mut bytes) = self.load(medium, &path, &check);
        if matches!(found, Found::Newer) {
            self.troubles.note(&path, Trouble::Newer);
            self.newer.insert(path.clone());
            path = beside_newer::<T>(&path);
            (found, bytes) = match self.load(medium, &path, &check) {
                (Found::Missing, _) => return Found::Newer,
                beside => beside,
            };
        } else {
            self.newer.remove(&path);
        }
        if !matches!(found, Found::Damaged) {
            return found;
        }

        self.troubles.note(&path, Trouble::Damaged);
        let mended = mend(&bytes).and_then(|contents| to_json(&contents).ok());
        let mended = mended.and_then(|json| Some((parse(&json, &check).whole()?, json)));
        if mended.is_none() && set_aside(&path).is_ok() {
            return Found::Damaged;
        }
        self.in_the_way.insert(path.clone(), bytes);
        mended.map_or(Found::Damaged, |(contents, json)| {
            // If this fails, the next read mends it again.
            let _ = self.save(medium, &path, &json);
            Found::Whole(contents)
        })
    }

    /// Reads a file that another process may have open: whatever is wrong with it, it is left alone.
    pub fn peek<T: Format>(&mut self, name: &str) -> Option<T> {
        self.load(&AtomicFile, &self.root.join(name), Some).0.whole()
    }

    fn load<T: Format, U>(
        &mut self,
        medium: &dyn Medium,
        path: &Path,
        check: impl Fn(T) -> Option<U>,
    ) -> (Found<U>, Vec<u8>) {
        match self.unless_missing(path, medium.load(path)) {
            Ok(Some(bytes)) => (parse(&bytes, check), bytes),
            Ok(None) => (Found::Missing, Vec::new()),
            Err(_) => (Found::Unreadable, Vec::new()),
        }
    }

    /// The names of the files in a subfolder, in no order.
    pub fn list(&mut self, subfolder: &str) -> io::Result<Vec<String>> {
        let path = self.root.join(subfolder);
        let entries = fs::read_dir(&path).and_then(Iterator::collect::<io::Result<Vec<_>>>);
        let entries = self.unless_missing(&path, entries)?.unwrap_or_default();
        Ok(entries.iter().filter_map(|entry| entry.file_name().into_string().ok()).collect())
    }

    /// Whether it is certain that there is no such file.
    pub fn lacks(&self, name: &str) -> bool {
        is_missing(&self.root.join(name))
    }

    /// Tells what is not there from what can't be read, such as a link to a drive that is away.
    fn unless_missing<T>(&mut self, path: &Path, read: io::Result<T>) -> io::Result<Option<T>> {
        match read {
            Err(error) if !is_missing(path) => {
                self.troubles.note(path, Trouble::Unreadable(error.to_string()));
                Err(error)
            }
            read => {
                self.troubles.note_readable(path);
                Ok(read.ok())
            }
        }
    }

    /// Where [`Self::read`] found a newer file, this version's goes beside it.
    pub fn write<T: Format>(
        &mut self,
        medium: &dyn Medium,
        name: &str,
        contents: &T,
    ) -> io::Result<()> {
        let path = self.root.join(name);
        let path = if self.newer.contains(&path) { beside_newer::<T>(&path) } else { path };
        self.save(medium, &path, &to_json(contents)?)
    }

    fn save(&mut self, medium: &dyn Medium, path: &Path, json: &[u8]) -> io::Result<()> {
        if let Some(damaged) = self.in_the_way.get(path) {
            // A copy, so that a failure or a kill never leaves the place empty.
            let is_free_or_same =
                |name: &PathBuf| is_free(name) || fs::read(name).is_ok_and(|copy| copy == *damaged);
            PrivateFile.save(&name_for_damaged(path, is_free_or_same)?, damaged)?;
            self.in_the_way.remove(path);
        }
        self.make_parent(path)?;
        medium.save(path, json)
    }

    /// Its lock file goes too, so a name that was locked must not be used again.
    pub fn remove(&self, name: &str) -> io::Result<()> {
        self.remove_lock(name);
        fs::remove_file(self.root.join(name))
    }

    /// Only for a file that is gone for good.
    pub fn remove_lock(&self, name: &str) {
        // If it stays, it is only an empty file.
        let _ = fs::remove_file(self.lock_path(name));
    }

    pub fn rename(&mut self, name: &str, new_name: &str) -> io::Result<()> {
        let new_path = self.root.join(new_name);
        self.make_parent(&new_path)?;
        rename(&self.root.join(name), &new_path)
    }

    pub fn lock(&mut self, name: &str) -> Result<Lock, LockedElsewhere> {
        let path = self.lock_path(name);
        self.make_parent(&path).map_or_else(|_| Ok(Lock::none()), |()| Lock::take(&path))
    }

    /// For a file that each process locks only while it reads, changes and writes it.
    pub fn lock_for_change(&mut self, name: &str) -> io::Result<Lock> {
        (|| self.lock(name)).retry(PATIENCE).call().or(Err(ErrorKind::ResourceBusy.into()))
    }

    fn lock_path(&self, name: &str) -> PathBuf {
        self.root.join(name).with_added_extension("lock")
    }

    fn make_parent(&mut self, path: &Path) -> io::Result<()> {
        let parent = path.parent().unwrap_or(path);
        if parent != self.root && parent.is_file() {
            self.troubles.note(parent, Trouble::Damaged);
            set_aside(parent)?;
        }
        fs::create_dir_all(parent)
    }
}

fn beside_newer<T: Format>(path: &Path) -> PathBuf {
    path.with_added_extension(format!("v{}", T::VERSION))
}

fn set_aside(path: &Path) -> io::Result<()> {
    rename(path, &name_for_damaged(path, |name| is_free(name))?)
}

/// `NAME.damaged-1`, or the first such name that will do.
fn name_for_damaged(path: &Path, will_do: impl FnMut(&PathBuf) -> bool) -> io::Result<PathBuf> {
    let mut names = (1..u32::MAX).map(|n| path.with_added_extension(format!("damaged-{n}")));
    names.find(will_do).ok_or(ErrorKind::AlreadyExists.into())
}

fn is_free(path: &Path) -> bool {
    fs::symlink_metadata(path).is_err()
}

fn is_missing(path: &Path) -> bool {
    let kind = fs::symlink_metadata(path).err().map(|error| error.kind());
    matches!(kind, Some(ErrorKind::NotFound | ErrorKind::NotADirectory))
}
