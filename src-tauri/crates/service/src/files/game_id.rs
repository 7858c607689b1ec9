use std::collections::BTreeSet;
use std::io;

use ataxx_storage::Folder;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

pub(super) const GAMES: &str = "games";
const MAX_LENGTH: usize = 64;

/// Such as `20270131-184502-117-9f3a61c2`: ids sort by date. It is always safe as a file name.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct GameId(String);

impl GameId {
    pub(super) fn new(started: Timestamp) -> Self {
        Self::with_ending(started, &format!("{:08x}", rand::random::<u32>()))
    }

    /// An imported game's id ends in its fingerprint, so the list of names shows what is known.
    pub(super) fn with_ending(started: Timestamp, ending: &str) -> Self {
        Self(format!("{}-{ending}", started.strftime("%Y%m%d-%H%M%S-%3f")))
    }

    pub(super) fn ending(&self) -> &str {
        self.0.rsplit('-').next().unwrap_or_default()
    }

    pub(super) fn all_in(folder: &mut Folder, subfolder: &str) -> io::Result<BTreeSet<Self>> {
        let id = |name: String| Self::try_from(name.strip_suffix(".json")?.to_owned()).ok();
        Ok(folder.list(subfolder)?.into_iter().filter_map(id).collect())
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    pub(super) fn file_name(&self) -> String {
        format!("{GAMES}/{}.json", self.0)
    }
}

impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let plain = text.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-');
        let fits = (1..=MAX_LENGTH).contains(&text.len());
        if plain && fits { Ok(Self(text)) } else { Err("not a game id") }
    }
}
