use ataxx_engine::Strength;

/// What a game on this device is played with, beyond its seats.
#[derive(Clone, Default)]
pub(crate) struct Occasion {
    /// The computer's strength, if Auto chose it. Its seat has the level that this reaches.
    pub(crate) auto: Option<Strength>,
    /// The name of the player's own engine, if that takes the computer's seat.
    pub(crate) engine: Option<String>,
}
