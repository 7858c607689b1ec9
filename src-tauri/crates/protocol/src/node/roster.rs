//! Who is there: the players that discovery or a link has shown, and the friends from before.

use std::collections::BTreeSet;
use std::net::SocketAddr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Effect, Node, Peer};
use crate::{Advert, Key, MatchId, Mismatch, Name, PlayerId, Score};

/// A sighting outlasts two searches, so that one lost packet hides nobody.
const SIGHTING_LASTS: Duration = Duration::from_secs(12);
const MAX_SIGHTINGS: usize = 128;
const MAX_ADDRESSES: usize = 8;

pub(super) struct Sighting {
    pub(super) advert: Advert,
    pub(super) addresses: Vec<SocketAddr>,
    at: Duration,
    /// Whether it shows that the player is there now.
    fresh: bool,
}

impl Sighting {
    /// Someone with another version is never dialled, so no link would put them on the list.
    fn is_listed(&self) -> bool {
        self.fresh || self.advert.versions.mismatch().is_some()
    }
}

/// Someone with whom a game was begun.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Friend {
    pub name: Name,
    /// The latest first.
    pub addresses: Vec<SocketAddr>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last: Option<LastGame>,
}

/// The latest game with a friend to have ended, from which a rematch carries the score on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastGame {
    pub game: MatchId,
    pub score: Score,
}

/// A row of the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// None for a friend who is absent.
    pub id: Option<PlayerId>,
    /// Set for a friend, whose key a handshake has proved.
    pub friend: Option<Key>,
    pub name: Name,
    pub status: Status,
    pub unfinished: Option<MatchId>,
    pub address: Option<SocketAddr>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Free,
    Busy,
    Mismatch(Mismatch),
    Absent,
}

impl Status {
    fn new(mismatch: Option<Mismatch>, busy: bool) -> Self {
        mismatch.map_or(if busy { Self::Busy } else { Self::Free }, Self::Mismatch)
    }
}

/// `latest` and then `older`, each usable address once, and no more than are worth dialling.
pub(super) fn merged(latest: &[SocketAddr], older: &[SocketAddr]) -> Vec<SocketAddr> {
    let mut seen = BTreeSet::new();
    let all = latest.iter().chain(older).copied();
    all.filter(|&address| address.port() != 0 && seen.insert(address)).take(MAX_ADDRESSES).collect()
}

impl Node {
    /// Friends first, then by name. An absent friend is listed only for an unfinished game, and a
    /// stranger only while their own list is open.
    pub fn players(&self) -> Vec<Player> {
        let listed = |peer: &Peer| peer.presence.looking || self.friends.contains_key(&peer.key);
        let linked = self.peers.iter().filter(|(_, peer)| listed(peer)).map(|(&id, peer)| Player {
            id: Some(id),
            friend: self.friends.contains_key(&peer.key).then_some(peer.key),
            name: peer.presence.name.clone(),
            status: Status::new(peer.mismatch, peer.presence.busy),
            unfinished: self.unfinished_with(peer.key),
            address: self.address_to_show(id),
        });
        let sighted = self.sightings.values().filter(|s| !self.peers.contains_key(&s.advert.id));
        let sighted =
            sighted.filter(|s| s.is_listed()).filter_map(|Sighting { advert, .. }| {
                let key =
                    self.dialler.key_of(advert.id).filter(|key| self.friends.contains_key(key));
                Some(Player {
                    id: Some(advert.id),
                    friend: key,
                    name: advert.name.clone()?,
                    status: Status::new(advert.versions.mismatch(), advert.busy),
                    unfinished: key.and_then(|key| self.unfinished_with(key)),
                    address: self.address_to_show(advert.id),
                })
            });
        let mut players: Vec<_> = linked.chain(sighted).collect();
        for (&key, friend) in &self.friends {
            let unfinished = self.unfinished_with(key);
            if unfinished.is_some() && players.iter().all(|player| player.friend != Some(key)) {
                let (friend, name, status) = (Some(key), friend.name.clone(), Status::Absent);
                players.push(Player { id: None, friend, name, status, unfinished, address: None });
            }
        }
        players.sort_by_cached_key(|p| (p.friend.is_none(), p.name.to_string().to_lowercase()));
        players
    }

    pub fn friend(&self, key: Key) -> Option<&Friend> {
        self.friends.get(&key)
    }

    pub fn is_a_friend_here(&self) -> bool {
        self.peers.values().any(|peer| self.friends.contains_key(&peer.key))
    }

    pub(super) fn addresses_of(&self, player: PlayerId) -> Vec<SocketAddr> {
        let sighted = self.sightings.get(&player).map(|sighting| &sighting.addresses[..]);
        let linked = self.peers.get(&player).map(|peer| &peer.addresses[..]);
        merged(linked.unwrap_or_default(), sighted.unwrap_or_default())
    }

    /// IPv4 if there is one, as that is what people know.
    pub(super) fn address_to_show(&self, player: PlayerId) -> Option<SocketAddr> {
        self.addresses_of(player).into_iter().min_by_key(|a| (a.is_ipv6(), a.ip().is_loopback()))
    }

    pub(super) fn take_sighting(
        &mut self,
        advert: Advert,
        addresses: Vec<SocketAddr>,
        fresh: bool,
    ) {
        let (id, addresses) = (advert.id, merged(&addresses, &[]));
        if self.online.is_some_and(|online| online.id == id) {
            return;
        }
        if !self.sightings.contains_key(&id) {
            self.dialler.hurry(&addresses);
            if fresh {
                self.forget_others_at(id, &addresses);
            }
        }
        self.sightings.insert(id, Sighting { advert, addresses, at: self.now, fresh });
        if self.sightings.len() > MAX_SIGHTINGS
            && let Some((&oldest, _)) = self.sightings.iter().min_by_key(|(_, seen)| seen.at)
        {
            self.sightings.remove(&oldest);
        }
        self.remember(id);
    }

    /// Only one program listens at an address, so any other that was seen there has gone.
    pub(super) fn forget_others_at(&mut self, player: PlayerId, addresses: &[SocketAddr]) {
        let elsewhere = |seen: &Sighting| seen.addresses.iter().all(|a| !addresses.contains(a));
        self.sightings.retain(|&id, seen| id == player || elsewhere(seen));
    }

    pub(super) fn review_sightings(&mut self) {
        self.sightings.retain(|_, sighting| self.now < sighting.at + SIGHTING_LASTS);
    }

    /// Brings a friend's name and addresses up to date. A stranger is not remembered.
    pub(super) fn remember(&mut self, player: PlayerId) {
        if self.peers.get(&player).is_some_and(|peer| self.friends.contains_key(&peer.key)) {
            self.befriend(player);
        }
    }

    pub(super) fn befriend(&mut self, player: PlayerId) {
        let Some(peer) = self.peers.get(&player) else { return };
        let (name, latest) = (peer.presence.name.clone(), self.addresses_of(player));
        let known = self.friends.get(&peer.key);
        let older = known.map(|friend| &friend.addresses[..]).unwrap_or_default();
        if known.is_none_or(|f| f.name != name) || latest.iter().any(|new| !older.contains(new)) {
            let (addresses, last) = (merged(&latest, older), known.and_then(|friend| friend.last));
            self.friends.insert(peer.key, Friend { name, addresses, last });
            self.effects.push(Effect::SaveFriend(peer.key));
        }
    }
}
