use jiff::Timestamp;
use serde::{Deserialize, Serialize};

const MAX_LENGTH: usize = 64;

/// Such as `20270131-184502-117-9f3a61c2`: ids sort by date. It is always safe as a file name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct GameId(String);

/// A game's place among the stored ones.
#[derive(Clone)]
pub(crate) struct Slot {
    pub(crate) id: GameId,
    pub(crate) started: Timestamp,
}

impl GameId {
    /// The ending is random, or else the fingerprint of an imported game.
    pub(crate) fn new(started: Timestamp, ending: &str) -> Self {
        Self(format!("{}-{ending}", started.strftime("%Y%m%d-%H%M%S-%3f")))
    }

    pub(crate) fn ending(&self) -> &str {
        self.0.rsplit('-').next().unwrap_or_default()
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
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
