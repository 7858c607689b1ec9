//! A file's version, and what its bytes come to.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::store::Writing;

/// Turns a file of one version into one of the next. It gives nothing if the file makes no sense.
pub type Migration = fn(Value) -> Option<Value>;

/// The one current type of a kind of file.
pub trait Format: Serialize + DeserializeOwned {
    /// The first leads from version 1 to 2, and so on. Adding one raises the version.
    const MIGRATIONS: &[Migration] = &[];
    const WRITING: Writing = Writing::Flushed;

    /// The version that these contents are written as. It can be an earlier one if they use nothing
    /// that came later, so that an older release still opens them.
    fn version(&self) -> usize {
        latest_version::<Self>()
    }
}

pub(crate) fn latest_version<T: Format>() -> usize {
    T::MIGRATIONS.len() + 1
}

#[derive(Debug, PartialEq, Eq)]
pub enum Found<T> {
    Whole(T),
    Missing,
    /// The system would not give its bytes, so it may well be whole.
    Unreadable,
    Damaged,
    /// The file is from a newer version of the app.
    Newer,
}

impl<T> Found<T> {
    /// Contents that `check` rejects count as damaged.
    pub fn checked<U>(self, check: impl FnOnce(T) -> Option<U>) -> Found<U> {
        match self {
            Self::Whole(contents) => check(contents).map_or(Found::Damaged, Found::Whole),
            Self::Missing => Found::Missing,
            Self::Unreadable => Found::Unreadable,
            Self::Damaged => Found::Damaged,
            Self::Newer => Found::Newer,
        }
    }

    pub fn whole(self) -> Option<T> {
        match self {
            Self::Whole(contents) => Some(contents),
            _ => None,
        }
    }
}

#[derive(Serialize)]
struct Versioned<'a, T> {
    version: usize,
    #[serde(flatten)]
    contents: &'a T,
}

#[derive(Deserialize)]
struct Header {
    version: usize,
}

pub(crate) fn to_json<T: Format>(contents: &T) -> serde_json::Result<Vec<u8>> {
    serde_json::to_vec_pretty(&Versioned { version: contents.version(), contents })
}

/// Reads a file of this version or of any earlier one.
pub fn parse<T: Format>(bytes: &[u8]) -> Found<T> {
    // Editors on Windows add a byte order mark.
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let Ok(Header { version: version @ 1.. }) = serde_json::from_slice(json) else {
        return Found::Damaged;
    };
    let contents = match T::MIGRATIONS.get(version - 1..) {
        None => return Found::Newer,
        Some([]) => serde_json::from_slice(json).ok(),
        Some(migrations) => migrate(json, migrations),
    };
    contents.map_or(Found::Damaged, Found::Whole)
}

fn migrate<T: Format>(json: &[u8], migrations: &[Migration]) -> Option<T> {
    let old = serde_json::from_slice(json).ok()?;
    serde_json::from_value(migrations.iter().try_fold(old, |file, step| step(file))?).ok()
}
