//! What has gone wrong outside the app.

use std::io::{self, ErrorKind};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The most pressing trouble with the data folder.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Notice {
    /// Lasts until a save succeeds. The others are told once.
    CantSave {
        cause: SaveFault,
    },
    CantRead {
        file: String,
        cause: SystemError,
    },
    Damaged {
        folder: String,
    },
    NewerVersion,
    OpenElsewhere,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum SaveFault {
    Full,
    ReadOnly,
    Other,
}

/// Why the player's own engine gave no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum EngineFault {
    CantStart,
    /// It ended, or let its time go by, without the answer that UAI asks for.
    NoAnswer,
    IllegalMove,
}

impl From<io::Error> for SaveFault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::Full,
            ErrorKind::ReadOnlyFilesystem | ErrorKind::PermissionDenied => Self::ReadOnly,
            _ => Self::Other,
        }
    }
}

/// The page gets only its code. The terminal prints the system's own words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, thiserror::Error)]
#[error("{words}")]
pub struct SystemError {
    pub code: SystemFault,
    #[serde(skip)]
    words: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum SystemFault {
    Denied,
    Missing,
    IsAFolder,
    NotAFolder,
    Full,
    ReadOnly,
    InUse,
    NoNetwork,
    Other,
}

impl SystemError {
    pub(crate) fn new(kind: ErrorKind, words: String) -> Self {
        let code = match kind {
            ErrorKind::PermissionDenied => SystemFault::Denied,
            ErrorKind::NotFound => SystemFault::Missing,
            ErrorKind::IsADirectory => SystemFault::IsAFolder,
            ErrorKind::NotADirectory => SystemFault::NotAFolder,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => SystemFault::Full,
            ErrorKind::ReadOnlyFilesystem => SystemFault::ReadOnly,
            ErrorKind::ResourceBusy | ErrorKind::AddrInUse => SystemFault::InUse,
            ErrorKind::NetworkDown
            | ErrorKind::NetworkUnreachable
            | ErrorKind::AddrNotAvailable => SystemFault::NoNetwork,
            _ => SystemFault::Other,
        };
        Self { code, words }
    }
}

impl From<io::Error> for SystemError {
    fn from(error: io::Error) -> Self {
        Self::new(error.kind(), error.to_string())
    }
}
