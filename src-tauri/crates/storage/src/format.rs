//! A file's version, and what its bytes come to.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The contents of one kind of file.
pub trait Format: Serialize + DeserializeOwned {
    const VERSION: u32;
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
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Found<U> {
        match self {
            Self::Whole(contents) => Found::Whole(change(contents)),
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
    version: u32,
    #[serde(flatten)]
    contents: &'a T,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

pub(crate) fn to_json<T: Format>(contents: &T) -> serde_json::Result<Vec<u8>> {
    serde_json::to_vec_pretty(&Versioned { version: T::VERSION, contents })
}

pub(crate) fn parse<T: Format, U>(bytes: &[u8], check: impl Fn(T) -> Option<U>) -> Found<U> {
    // Editors on Windows add a byte order mark.
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let contents = match serde_json::from_slice(json) {
        Ok(Header { version }) if version > T::VERSION => return Found::Newer,
        Ok(Header { version }) if version == T::VERSION => serde_json::from_slice(json).ok(),
        _ => None,
    };
    contents.and_then(check).map_or(Found::Damaged, Found::Whole)
}
