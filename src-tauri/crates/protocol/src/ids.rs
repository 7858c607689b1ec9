//! Keys, ids and checks. Each is a fixed number of bytes, written in hexadecimal.

use std::fmt;
use std::str::FromStr;

use curve25519_dalek::MontgomeryPoint;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

macro_rules! bytes {
    ($($(#[$doc:meta])* $name:ident[$length:literal];)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub struct $name(#[serde(with = "hex")] pub [u8; $length]);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&hex::encode(self.0))
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }

        impl FromStr for $name {
            type Err = hex::FromHexError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                hex::FromHex::from_hex(text).map(Self)
            }
        }
    )*};
}

bytes! {
    /// An installation's public key. A friend is recognised by it.
    Key[32];
    /// Drawn each time that a program goes on the network.
    Salt[16];
    /// One program's stay on the network. Two programs that share a key have different ids.
    PlayerId[8];
    /// A game, as both sides name it.
    MatchId[16];
    /// Covers a game's terms, its entries up to one, and the position of each.
    Check[8];
    /// Lets a player recognise an entry of their own that they have lost.
    Seal[8];
}

/// An installation's private key.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Secret(#[serde(with = "hex")] pub [u8; 32]);

impl PlayerId {
    /// Nobody can take another's id without their key, and the id gives nothing of the key away.
    pub fn new(key: Key, salt: Salt) -> Self {
        Self(digest(&[&key.0, &salt.0]))
    }
}

impl Check {
    pub(crate) fn of(text: &str) -> Self {
        Self(digest(&[text.as_bytes()]))
    }
}

impl Secret {
    pub fn public_key(&self) -> Key {
        Key(MontgomeryPoint::mul_base_clamped(self.0).0)
    }

    pub(crate) fn seal(&self, check: Check) -> Seal {
        Seal(digest(&[b"ataxx seal", &self.0, &check.0]))
    }
}

fn digest(parts: &[&[u8]]) -> [u8; 8] {
    let hash = parts.iter().fold(Sha256::new(), Digest::chain_update).finalize();
    std::array::from_fn(|index| hash[index])
}
