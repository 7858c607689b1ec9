//! Who is there: the players that discovery or a link has shown, and the friends from before.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::mem;
use std::net::SocketAddr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::io::Effect;
use super::links::{Arrival, Links, Peer, merged};
use crate::{Advert, Key, MatchId, Mismatch, Name, PlayerId, Score};

/// A sighting outlasts two searches, so that one lost packet hides nobody.
const SIGHTING_LASTS: Duration = Duration::from_secs(12);
const MAX_SIGHTINGS: usize = 128;
const MAX_PLAYERS_MET: usize = 256;

pub(super) struct Sighting {
    pub(super) advert: Advert,
    pub(super) addresses: Vec<SocketAddr>,
    pub(super) at: Duration,
    /// Whether it shows that the player is there now.
    pub(super) fresh: bool,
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

#[derive(Default)]
pub(super) struct Roster {
    sightings: BTreeMap<PlayerId, Sighting>,
    /// The keys that handshakes have shown, the latest first.
    keys: VecDeque<(PlayerId, Key)>,
    friends: BTreeMap<Key, Friend>,
    unsaved: BTreeSet<Key>,
}

impl Roster {
    pub(super) fn new(friends: BTreeMap<Key, Friend>) -> Self {
        Self { friends, ..Self::default() }
    }

    pub(super) fn friends(&self) -> &BTreeMap<Key, Friend> {
        &self.friends
    }

    pub(super) fn sightings(&self) -> &BTreeMap<PlayerId, Sighting> {
        &self.sightings
    }

    pub(super) fn is_friend(&self, key: Key) -> bool {
        self.friends.contains_key(&key)
    }

    pub(super) fn name_of(&self, key: Key) -> Name {
        self.friends.get(&key).map_or_else(|| Name::generated(key), |friend| friend.name.clone())
    }

    pub(super) fn key_of(&self, player: PlayerId) -> Option<Key> {
        self.keys.iter().find(|&&(id, _)| id == player).map(|&(_, key)| key)
    }

    /// Friends first, then by name. An absent friend is listed only for an unfinished game, and a
    /// stranger only while their own list is open.
    pub(super) fn players(
        &self,
        links: &Links,
        unfinished_with: impl Fn(Key) -> Option<MatchId>,
    ) -> Vec<Player> {
        let listed = |peer: &Peer| peer.presence.looking || self.is_friend(peer.key);
        let linked = links.peers().iter().filter(|(_, it)| listed(it)).map(|(&id, peer)| Player {
            id: Some(id),
            friend: self.is_friend(peer.key).then_some(peer.key),
            name: peer.presence.name.clone(),
            status: Status::new(peer.mismatch, peer.presence.busy),
            unfinished: unfinished_with(peer.key),
            address: self.address_to_show(links, id),
        });
        let sighted = self.sightings.iter().filter(|(id, _)| !links.peers().contains_key(id));
        let sighted = sighted.filter_map(|(&id, Sighting { advert, fresh, .. })| {
            let friend = self.key_of(id).filter(|&key| self.is_friend(key));
            let mismatch = advert.versions.mismatch();
            // Someone with another version is never dialled, so no link would put them on the list.
            (*fresh || mismatch.is_some()).then_some(Player {
                id: Some(id),
                friend,
                name: advert.name.clone()?,
                status: Status::new(mismatch, advert.busy),
                unfinished: friend.and_then(&unfinished_with),
                address: self.address_to_show(links, id),
            })
        });
        let mut players: Vec<_> = linked.chain(sighted).collect();
        for (&key, friend) in &self.friends {
            let unfinished = unfinished_with(key);
            if unfinished.is_some() && players.iter().all(|player| player.friend != Some(key)) {
                let (friend, name, status) = (Some(key), friend.name.clone(), Status::Absent);
                players.push(Player { id: None, friend, name, status, unfinished, address: None });
            }
        }
        players.sort_by_cached_key(|p| (p.friend.is_none(), p.name.to_string().to_lowercase()));
        players
    }

    pub(super) fn friends_addresses(&self, key: Key) -> impl Iterator<Item = SocketAddr> {
        self.friends.get(&key).into_iter().flat_map(|friend| friend.addresses.iter().copied())
    }

    pub(super) fn addresses_of(&self, links: &Links, player: PlayerId) -> Vec<SocketAddr> {
        let sighted = self.sightings.get(&player).map(|sighting| &sighting.addresses[..]);
        let linked = links.peers().get(&player).map(|peer| &peer.addresses[..]);
        merged(linked.unwrap_or_default(), sighted.unwrap_or_default())
    }

    /// IPv4 if there is one, as that is what people know.
    pub(super) fn address_to_show(&self, links: &Links, player: PlayerId) -> Option<SocketAddr> {
        let addresses = self.addresses_of(links, player);
        addresses.into_iter().min_by_key(|it| (it.is_ipv6(), it.ip().is_loopback()))
    }

    pub(super) fn take_sighting(&mut self, links: &Links, sighting: Sighting) {
        let id = sighting.advert.id;
        if sighting.fresh && !self.sightings.contains_key(&id) {
            self.forget_others_at(id, &sighting.addresses);
        }
        self.sightings.insert(id, sighting);
        if self.sightings.len() > MAX_SIGHTINGS
            && let Some((&oldest, _)) = self.sightings.iter().min_by_key(|(_, seen)| seen.at)
        {
            self.sightings.remove(&oldest);
        }
        self.refresh_friend(links, id);
    }

    pub(super) fn take_arrival(&mut self, links: &Links, Arrival { player, key, new_at }: Arrival) {
        self.forget_others_at(player, new_at.as_slice());
        if self.key_of(player).is_none() {
            self.keys.push_front((player, key));
            self.keys.truncate(MAX_PLAYERS_MET);
        }
        self.refresh_friend(links, player);
    }

    /// Only one program listens at an address, so any other that was seen there has gone.
    fn forget_others_at(&mut self, player: PlayerId, addresses: &[SocketAddr]) {
        let elsewhere = |seen: &Sighting| seen.addresses.iter().all(|a| !addresses.contains(a));
        self.sightings.retain(|&id, seen| id == player || elsewhere(seen));
    }

    pub(super) fn lose_sight_of(&mut self, player: PlayerId) {
        self.sightings.remove(&player);
    }

    pub(super) fn go_offline(&mut self) {
        self.sightings.clear();
        self.keys.clear();
    }

    pub(super) fn review(&mut self, now: Duration) {
        self.sightings.retain(|_, sighting| now < sighting.at + SIGHTING_LASTS);
    }

    /// Brings a friend's name and addresses up to date. A stranger is not remembered.
    pub(super) fn refresh_friend(&mut self, links: &Links, player: PlayerId) {
        if links.peers().get(&player).is_some_and(|peer| self.is_friend(peer.key)) {
            self.befriend(links, player);
        }
    }

    pub(super) fn befriend(&mut self, links: &Links, player: PlayerId) {
        let Some(peer) = links.peers().get(&player) else { return };
        let (name, latest) = (peer.presence.name.clone(), self.addresses_of(links, player));
        let known = self.friends.get(&peer.key);
        let older = known.map(|friend| &friend.addresses[..]).unwrap_or_default();
        if known.is_none_or(|f| f.name != name) || latest.iter().any(|new| !older.contains(new)) {
            let (addresses, last) = (merged(&latest, older), known.and_then(|friend| friend.last));
            self.friends.insert(peer.key, Friend { name, addresses, last });
            self.unsaved.insert(peer.key);
        }
    }

    pub(super) fn note_last_game(&mut self, key: Key, last: LastGame) {
        if let Some(friend) = self.friends.get_mut(&key) {
            friend.last = Some(last);
            self.unsaved.insert(key);
        }
    }

    pub(super) fn take_saves(&mut self) -> Vec<Effect> {
        mem::take(&mut self.unsaved).into_iter().map(Effect::SaveFriend).collect()
    }
}
