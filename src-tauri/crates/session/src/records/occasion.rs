use ataxx_engine::{Character, Strength};
use ataxx_game::{Game, Seat};
use ataxx_protocol::Name;
use serde::{Deserialize, Serialize};

use super::is_default;
use super::progress::ProfileId;

/// What a game on this device is played with, beyond its seats.
#[derive(Clone, Default)]
pub(crate) struct Occasion {
    /// The computer's strength, if Auto chose it. Its seat has the level that this reaches.
    pub(crate) auto: Option<Strength>,
    /// The name of the player's own engine, if that takes the computer's seat.
    pub(crate) engine: Option<String>,
    pub(crate) character: Option<Character>,
    /// They are blank where one person plays the computer.
    pub(crate) people: People,
    /// Whose result it is.
    pub(crate) profile: ProfileId,
    /// The id of the journey's stage, or of the day's challenge.
    pub(crate) stage: Option<String>,
}

/// By colour.
pub(crate) type People = [Person; 4];

/// What stays with a person when the colours are swapped.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Person {
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) name: Option<Name>,
    /// In the games of which this one is a rematch.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) wins: u32,
    /// At the far end of the device, and so looking at it upside down.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) sits_across: bool,
}

impl Occasion {
    /// The people, with this game's win counted.
    pub(crate) fn people_after(&self, game: &Game) -> People {
        let mut people = self.people.clone();
        let is_between_people = game.players().all(|seat| seat == Seat::Human);
        if let Some(winner) =
            game.verdict().and_then(|it| it.winner()).filter(|_| is_between_people)
        {
            let wins = &mut people[winner as usize].wins;
            *wins = wins.saturating_add(1);
        }
        people
    }
}
