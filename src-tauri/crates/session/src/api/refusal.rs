use ataxx_protocol::NameError;
use serde::Serialize;
use ts_rs::TS;

/// Why a request was not carried out. The words are for the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(rename_all = "camelCase")]
pub enum Refusal {
    #[error("that move is not legal")]
    IllegalMove,
    #[error("a board's width and height must be from 5 to 10, and a hexagon's side from 3 to 5")]
    BadSize,
    #[error("three play on a hexagon of side 4 or 5, and four on a square from 6×6 to 10×10")]
    BadParty,
    #[error("that is only for games of two")]
    TwoPlayersOnly,
    #[error("a level must be from 1 to 12")]
    BadLevel,
    #[error("barriers can cover at most 33% of the board")]
    BadDensity,
    #[error("a head start is at most 4 pieces")]
    BadHeadStart,
    #[error("a clock has from 1 second to 3 hours, and an increment of at most 3 minutes")]
    BadClock,
    #[error("there is no such lesson, puzzle or move")]
    UnknownStudy,
    #[error("that stage is not open yet")]
    ClosedStage,
    #[error("there is no such profile")]
    UnknownProfile,
    #[error("the coach does not help while a nearby game is going on")]
    NearbyGame,
    #[error("variations can lie at most 64 deep")]
    TooDeep,
    #[error("a comment can have at most 10,000 characters")]
    LongComment,
    #[error("no engine has been added")]
    NoEngine,
    #[error("there is no such layout")]
    UnknownLayout,
    #[error("that is not a position")]
    BadPosition,
    #[error("the game is already over on that board")]
    GameOver,
    #[error("that game is gone, or can't be read")]
    UnknownGame,
    #[error("that game is open in another program")]
    OpenElsewhere,
    #[error("that nearby game has not ended on both devices")]
    Unsettled,
    #[error("the data folder can't be written to")]
    CantSave,
    #[error("a file in the data folder can't be read")]
    CantRead,
    #[error("this build has no nearby play")]
    NoNearby,
    #[error("a name can't be empty")]
    EmptyName,
    #[error("a name can have at most 40 characters")]
    LongName,
    #[error("the service has stopped")]
    Stopped,
}

impl From<NameError> for Refusal {
    fn from(error: NameError) -> Self {
        match error {
            NameError::Empty => Self::EmptyName,
            NameError::TooLong => Self::LongName,
        }
    }
}
