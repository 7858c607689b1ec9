use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// How a game ended for the person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "PersonalResult")]
#[serde(rename_all = "camelCase")]
pub enum Score {
    Won,
    Drawn,
    Lost,
}

impl Score {
    pub(crate) fn points(self) -> f64 {
        match self {
            Self::Won => 1.0,
            Self::Drawn => 0.5,
            Self::Lost => 0.0,
        }
    }
}
