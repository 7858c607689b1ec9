//! A guest's seat. Their side of the game is not stored, since it follows from the host's.

use ataxx_protocol::{Key, MatchId, Secret};
use ataxx_storage::{Format, Writing};
use serde::{Deserialize, Serialize};

/// Without the letters that are easily taken for digits, or for each other.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

/// The secret in a guest's address: 80 bits, in 16 characters.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Code(String);

impl Code {
    pub(crate) fn new(random: [u8; 16]) -> Self {
        let letter = |&byte: &u8| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()]);
        Self(random.iter().map(letter).collect())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SeatRecord {
    /// The private key with which the guest plays.
    pub(crate) secret: Secret,
    pub(crate) code: Code,
    /// Stands for the ticket of the one browser that may sit here.
    pub(crate) browser: Key,
    /// Where that browser calls.
    pub(crate) port: u16,
    pub(crate) game: MatchId,
}

impl Format for SeatRecord {
    const WRITING: Writing = Writing::Private;
}
