use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What a board is made of, which decides what touches what. Either kind of cell is a `Square`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Tiling {
    #[default]
    Squares,
    /// As squares, but without the neighbours at the top left and the bottom right.
    Hexagons,
}

impl Tiling {
    pub const BOTH: [Self; 2] = [Self::Squares, Self::Hexagons];
}
