//! Who may learn who we are: anyone while the list is open, and otherwise only friends.

use std::collections::BTreeSet;
use std::net::SocketAddr;

use super::Node;
use crate::{Advert, Key, Versions};

/// With whom a handshake may show our key.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Audience {
    pub anyone: bool,
    pub known: BTreeSet<Key>,
}

impl Audience {
    pub fn admits(&self, key: Key) -> bool {
        self.anyone || self.known.contains(&key)
    }
}

impl Node {
    pub(super) fn meets_strangers(&self) -> bool {
        self.is_looking() || self.pending().is_some_and(|outgoing| !outgoing.is_rematch())
    }

    pub fn audience(&self) -> Audience {
        // An opponent's key is in the game too, should the friend's file be lost.
        let opponents = self.tables().map(|table| table.terms().opponent);
        let known = self.friends.keys().copied().chain(opponents).chain(self.invitees_key());
        Audience { anyone: self.meets_strangers(), known: known.collect() }
    }

    /// Who may be at this address, the likeliest first. A handshake can ask for only so many, so
    /// the others take turns.
    pub fn expected_at(&self, address: SocketAddr) -> Vec<Key> {
        let mut keys = Vec::from_iter(self.audience().known);
        let turn = self.dialler.turn().checked_rem(keys.len()).unwrap_or(0);
        keys.rotate_left(turn);
        keys.sort_by_key(|&key| {
            let awaited = self.invitees_key() == Some(key) || self.has_business_with(key);
            (self.friends_addresses(key).all(|known| known != address), !awaited)
        });
        keys
    }

    /// What discovery should say of us.
    pub fn advert(&self) -> Option<Advert> {
        let online = self.online?;
        let name = self.meets_strangers().then(|| self.profile.name.clone());
        let busy = name.is_some() && self.is_busy();
        Some(Advert { id: online.id, name, versions: Versions::OURS, busy, port: online.port })
    }
}
