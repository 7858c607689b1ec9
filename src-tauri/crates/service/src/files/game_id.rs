use ataxx_storage::Folder;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

const GAMES: &str = "games";
const MAX_LENGTH: usize = 64;

/// Such as `20270131-184502-117-9f3a61c2`: ids sort by date. It is always safe as a file name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct GameId(String);

impl GameId {
    pub(super) fn new(started: Timestamp) -> Self {
        Self(format!("{}-{:08x}", started.strftime("%Y%m%d-%H%M%S-%3f"), rand::random::<u32>()))
    }

    pub(super) fn newest(folder: &Folder) -> Option<Self> {
        Self::all_in(folder, GAMES).max()
    }

    pub(super) fn all_in(folder: &Folder, subfolder: &str) -> impl Iterator<Item = Self> + use<> {
        let id = |name: String| Self::try_from(name.strip_suffix(".json")?.to_owned()).ok();
        folder.list(subfolder).filter_map(id)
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
