use std::collections::HashSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Lock, LockedElsewhere, Medium};

/// The contents of one kind of file.
pub trait Format: Serialize + DeserializeOwned {
    const VERSION: u32;
}

#[derive(Debug, PartialEq, Eq)]
pub enum Found<T> {
    Whole(T),
    Missing,
    /// The file has been set aside. These are its bytes, for salvage.
    Damaged(Vec<u8>),
    /// The file is from a newer version of the app.
    Newer,
}

#[derive(Serialize)]
struct Versioned<'a, T> {
    version: u32,
    #[serde(flatten)]
    contents: &'a T,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

/// Files are named by paths relative to the folder. Nothing is created before it is needed.
pub struct Folder {
    root: PathBuf,
    /// Damaged files that could not be moved yet.
    in_the_way: HashSet<PathBuf>,
    newer: HashSet<PathBuf>,
    met_damage: bool,
}

impl Folder {
    pub fn new(root: PathBuf) -> Self {
        Self { root, in_the_way: HashSet::new(), newer: HashSet::new(), met_damage: false }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn met_damage(&self) -> bool {
        self.met_damage
    }

    pub fn met_newer_file(&self) -> bool {
        !self.newer.is_empty()
    }

    /// `check` turns the contents into what the caller wants, or rejects them as damaged.
    pub fn read<T: Format, U>(
        &mut self,
        medium: &dyn Medium,
        name: &str,
        check: impl FnOnce(T) -> Option<U>,
    ) -> Found<U> {
        let path = self.root.join(name);
        let bytes = match medium.load(&path) {
            Ok(bytes) => bytes,
            // Also where a parent is not a folder, or can't be entered.
            Err(_) if fs::symlink_metadata(&path).is_err() => return Found::Missing,
            Err(_) => Vec::new(),
        };
        let contents = match parse(&bytes) {
            Found::Whole(contents) => Some(contents),
            Found::Newer => {
                self.newer.insert(path);
                return Found::Newer;
            }
            _ => None,
        };
        contents.and_then(check).map(Found::Whole).unwrap_or_else(|| {
            if self.set_aside(&path).is_err() {
                self.in_the_way.insert(path);
            }
            Found::Damaged(bytes)
        })
    }

    /// Reads a file that another process may have open: whatever is wrong with it, it is left alone.
    pub fn peek<T: Format>(&self, name: &str) -> Option<T> {
        match parse(&fs::read(self.root.join(name)).ok()?) {
            Found::Whole(contents) => Some(contents),
            _ => None,
        }
    }

    /// Does nothing where [`Self::read`] found a newer file.
    pub fn write<T: Format>(
        &mut self,
        medium: &dyn Medium,
        name: &str,
        contents: &T,
    ) -> io::Result<()> {
        let path = self.root.join(name);
        if self.newer.contains(&path) {
            return Ok(());
        }
        if self.in_the_way.contains(&path) {
            self.set_aside(&path)?;
            self.in_the_way.remove(&path);
        }
        self.make_parent(&path)?;
        let json = serde_json::to_vec_pretty(&Versioned { version: T::VERSION, contents })?;
        medium.save(&path, &json)
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.root.join(name))
    }

    pub fn rename(&mut self, name: &str, new_name: &str) -> io::Result<()> {
        let new_path = self.root.join(new_name);
        self.make_parent(&new_path)?;
        fs::rename(self.root.join(name), new_path)
    }

    /// The names of the files in a subfolder, in no order.
    pub fn list(&self, subfolder: &str) -> impl Iterator<Item = String> + use<> {
        let entries = fs::read_dir(self.root.join(subfolder)).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok())
    }

    pub fn lock(&mut self, name: &str) -> Result<Lock, LockedElsewhere> {
        let path = self.root.join(name).with_added_extension("lock");
        self.make_parent(&path).map_or_else(|_| Ok(Lock::none()), |()| Lock::take(path))
    }

    fn make_parent(&mut self, path: &Path) -> io::Result<()> {
        let parent = path.parent().unwrap_or(path);
        if parent != self.root && parent.is_file() {
            self.set_aside(parent)?;
        }
        fs::create_dir_all(parent)
    }

    /// Renames to `NAME.damaged-1`, or the first such name that is free.
    fn set_aside(&mut self, path: &Path) -> io::Result<()> {
        self.met_damage = true;
        let mut names = (1..u32::MAX).map(|n| path.with_added_extension(format!("damaged-{n}")));
        let free = names.find(|name| fs::symlink_metadata(name).is_err());
        match fs::rename(path, free.ok_or(ErrorKind::AlreadyExists)?) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            result => result,
        }
    }
}

fn parse<T: Format>(bytes: &[u8]) -> Found<T> {
    // Editors on Windows add a byte order mark.
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let contents = match serde_json::from_slice(json) {
        Ok(Header { version }) if version > T::VERSION => return Found::Newer,
        Ok(Header { version }) if version == T::VERSION => serde_json::from_slice(json).ok(),
        _ => None,
    };
    contents.map_or(Found::Damaged(Vec::new()), Found::Whole)
}
