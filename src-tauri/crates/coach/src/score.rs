use serde::{Deserialize, Serialize};

/// How a game ended for the person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Score {
    Won,
    Drawn,
    Lost,
}
