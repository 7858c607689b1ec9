//! When to search, and whom to dial. All of a player's addresses are dialled side by side.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use super::{Effect, Node, Peer, Sighting};
use crate::{Key, PlayerId};

const SEARCH_EVERY: Duration = Duration::from_secs(5);
const IDLE_SEARCH_EVERY: Duration = Duration::from_secs(30);
/// For the opponent in the game on the screen, and someone being invited.
const URGENT: Duration = Duration::from_millis(750);
const LEISURELY: Duration = Duration::from_secs(4);
/// Only urgent dials go past it, so that a crowd or false adverts can't use up the sockets.
const MAX_SOCKETS: usize = 96;
const MAX_PLAYERS_MET: usize = 256;
/// Fewer than a handshake has room for.
const FRIENDS_A_TURN: usize = 23;

#[derive(Default)]
pub(super) struct Dialler {
    in_flight: BTreeSet<SocketAddr>,
    last_dialled: BTreeMap<SocketAddr, Duration>,
    last_search: Option<Duration>,
    /// Addresses at which we reached ourselves, since the last search.
    pub(super) own: BTreeSet<SocketAddr>,
    /// Addresses at which a handshake found a stranger, since the last search.
    strangers: BTreeSet<SocketAddr>,
    searches: usize,
    keys: VecDeque<(PlayerId, Key)>,
}

impl Dialler {
    pub(super) fn ended(&mut self, address: SocketAddr) {
        self.in_flight.remove(&address);
    }

    pub(super) fn hurry(&mut self, addresses: &[SocketAddr]) {
        self.last_dialled.retain(|address, _| !addresses.contains(address));
        self.strangers.retain(|address| !addresses.contains(address));
    }

    pub(super) fn start_afresh(&mut self) {
        self.last_search = None;
        self.last_dialled.clear();
    }

    /// How far to move on in the list of friends, so that each search asks for others.
    pub(super) fn turn(&self) -> usize {
        self.searches.wrapping_mul(FRIENDS_A_TURN)
    }

    pub(super) fn met(&mut self, player: PlayerId, key: Key) {
        if self.key_of(player).is_none() {
            self.keys.push_front((player, key));
            self.keys.truncate(MAX_PLAYERS_MET);
        }
    }

    pub(super) fn key_of(&self, player: PlayerId) -> Option<Key> {
        self.keys.iter().find(|&&(id, _)| id == player).map(|&(_, key)| key)
    }
}

impl Node {
    /// Where the opponents of unsettled games were last seen.
    pub fn opponents_hosts(&self) -> BTreeSet<IpAddr> {
        let unsettled = self.tables().filter(|table| !table.is_settled());
        let addresses = unsettled.flat_map(|table| self.friends_addresses(table.terms().opponent));
        addresses.map(|address| address.ip()).collect()
    }

    pub(super) fn friends_addresses(&self, key: Key) -> impl Iterator<Item = SocketAddr> {
        self.friends.get(&key).into_iter().flat_map(|friend| friend.addresses.iter().copied())
    }

    /// Whether someone is waiting for discovery to find a player.
    pub fn is_searching(&self) -> bool {
        self.is_looking() || self.is_inviting() || self.misses_opponent()
    }

    pub(super) fn take_stranger(&mut self, address: SocketAddr) {
        self.dialler.ended(address);
        self.dialler.strangers.insert(address);
        self.note_closed_list(address);
    }

    pub(super) fn search_and_dial(&mut self) {
        if self.online.is_none() {
            return;
        }
        let now = self.now;
        // An idle phone hears no multicast, so whoever comes later calls their friends once.
        let calls_friends = self.is_looking() || self.dialler.last_search.is_none();
        let every = if self.is_searching() { SEARCH_EVERY } else { IDLE_SEARCH_EVERY };
        if self.dialler.last_search.is_none_or(|last| now >= last + every) {
            self.dialler.last_search = Some(now);
            self.dialler.searches += 1;
            self.dialler.own.clear();
            self.dialler.strangers.clear();
            self.effects.push(Effect::Search);
        }

        self.dialler.last_dialled.retain(|_, &mut last| now < last + LEISURELY);
        let urgent = self.invitees_addresses().into_iter().chain(self.missing_opponents(true));
        let wanted = urgent.map(|address| (address, URGENT));
        let others = self.others(calls_friends);
        let wanted = wanted.chain(others.into_iter().map(|address| (address, LEISURELY)));
        for (address, pause) in wanted.collect::<Vec<_>>() {
            let dialler = &self.dialler;
            let sockets = dialler.in_flight.len() + self.greetings.len() + self.peers.len();
            let rested = dialler.last_dialled.get(&address).is_none_or(|&last| now >= last + pause);
            if rested && (pause == URGENT || sockets < MAX_SOCKETS) && !self.is_taken(address) {
                self.dialler.in_flight.insert(address);
                self.dialler.last_dialled.insert(address, now);
                self.effects.push(Effect::Dial(address));
            }
        }
    }

    /// Only a handshake shows who is a friend. It also puts us on the list of someone who can't
    /// discover us, or can't dial us.
    fn others(&self, with_absent_friends: bool) -> Vec<SocketAddr> {
        let mut addresses = self.missing_opponents(false);
        let sighted = self.sightings.values().filter(|sighting| self.is_worth_a_call(sighting));
        addresses.extend(sighted.flat_map(|sighting| &sighting.addresses));
        if with_absent_friends {
            let absent = |key: &&Key| self.peers.values().all(|peer| peer.key != **key);
            let friends = self.friends.keys().filter(absent);
            addresses.extend(friends.flat_map(|&key| self.friends_addresses(key)));
        }
        addresses.retain(|address| !self.dialler.strangers.contains(address));
        addresses
    }

    fn is_worth_a_call(&self, Sighting { advert, addresses, .. }: &Sighting) -> bool {
        let (named, is_friend) = (advert.name.is_some(), |key| self.friends.contains_key(&key));
        let may_be_friend =
            self.dialler.key_of(advert.id).map_or(!self.friends.is_empty(), is_friend);
        // An advert without a name has no true id either.
        let is_there = |peer: &Peer| addresses.iter().any(|it| peer.addresses.contains(it));
        let linked =
            self.peers.contains_key(&advert.id) || (!named && self.peers.values().any(is_there));
        advert.versions.mismatch().is_none()
            && !linked
            && (may_be_friend || (named && self.is_looking()))
    }

    fn is_taken(&self, address: SocketAddr) -> bool {
        self.dialler.in_flight.contains(&address)
            || self.dialler.own.contains(&address)
            || self.greetings.values().any(|greeting| greeting.info.address == address)
            || self.peers.values().any(|peer| peer.addresses.contains(&address))
    }
}
