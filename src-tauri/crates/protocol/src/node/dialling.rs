//! When to search, and whom to dial. All of a player's addresses are dialled side by side.

use std::collections::{BTreeMap, BTreeSet};
use std::net::SocketAddr;
use std::time::Duration;

use super::io::Effect;
use super::links::Peer;
use super::lobby::Lobby;
use super::open_game::OpenGame;
use super::roster::Sighting;
use crate::Key;

const SEARCH_EVERY: Duration = Duration::from_secs(5);
const IDLE_SEARCH_EVERY: Duration = Duration::from_secs(30);
/// For the opponent in the game on the screen, and someone being invited.
const URGENT: Duration = Duration::from_millis(750);
const LEISURELY: Duration = Duration::from_secs(4);
/// Only urgent dials go past it, so that a crowd or false adverts can't use up the sockets.
const MAX_SOCKETS: usize = 96;
/// Fewer than a handshake has room for.
const FRIENDS_A_TURN: usize = 23;

#[derive(Default)]
pub(super) struct Dialler {
    in_flight: BTreeSet<SocketAddr>,
    last_dialled: BTreeMap<SocketAddr, Duration>,
    last_search: Option<Duration>,
    /// Addresses at which a handshake found a stranger, since the last search.
    strangers: BTreeSet<SocketAddr>,
    searches: usize,
}

impl Dialler {
    pub(super) fn ended(&mut self, address: SocketAddr) {
        self.in_flight.remove(&address);
    }

    pub(super) fn take_stranger(&mut self, address: SocketAddr) {
        self.ended(address);
        self.strangers.insert(address);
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

    /// `searching` says whether someone waits for discovery, and `invitee` where ours may be.
    pub(super) fn run(&mut self, lobby: &mut Lobby, searching: bool, invitee: Vec<SocketAddr>) {
        let now = lobby.now;
        // An idle phone hears no multicast, so whoever comes later calls their friends once.
        let calls_friends = lobby.is_looking() || self.last_search.is_none();
        let every = if searching { SEARCH_EVERY } else { IDLE_SEARCH_EVERY };
        if self.last_search.is_none_or(|last| now >= last + every) {
            self.last_search = Some(now);
            self.searches += 1;
            self.strangers.clear();
            lobby.links.search();
        }

        self.last_dialled.retain(|_, &mut last| now < last + LEISURELY);
        let opponent = missing_opponents(lobby, |game| game.is_watched() && game.is_pending());
        let urgent = invitee.into_iter().chain(opponent).map(|address| (address, URGENT));
        let others = others(lobby, calls_friends).into_iter();
        let others = others.filter(|it| !self.strangers.contains(it)).map(|it| (it, LEISURELY));
        let links = &mut lobby.links;
        for (address, pause) in urgent.chain(others) {
            let sockets = self.in_flight.len() + links.greetings() + links.peers().len();
            let rested = self.last_dialled.get(&address).is_none_or(|&last| now >= last + pause);
            let due = rested && (pause == URGENT || sockets < MAX_SOCKETS);
            if due && !links.reaches(address) && self.in_flight.insert(address) {
                self.last_dialled.insert(address, now);
                links.emit(Effect::Dial(address));
            }
        }
    }
}

/// The addresses of these games' opponents, where there is no link.
fn missing_opponents(lobby: &Lobby, wanted: impl Fn(&OpenGame) -> bool) -> Vec<SocketAddr> {
    let missing = lobby.games.iter().filter(|game| game.peer().is_none() && wanted(game));
    missing.flat_map(|it| lobby.roster.friends_addresses(it.table().terms().opponent)).collect()
}

/// Only a handshake shows who is a friend. It also puts us on the list of someone who can't
/// discover us, or can't dial us.
fn others(lobby: &Lobby, with_absent_friends: bool) -> Vec<SocketAddr> {
    let mut addresses = missing_opponents(lobby, |game| game.is_watched() || game.is_pending());
    let sighted = lobby.roster.sightings().values().filter(|seen| is_worth_a_call(lobby, seen));
    addresses.extend(sighted.flat_map(|sighting| &sighting.addresses));
    if with_absent_friends {
        let absent = |key: &&Key| lobby.links.peers().values().all(|peer| peer.key != **key);
        let friends = lobby.roster.friends().keys().filter(absent);
        addresses.extend(friends.flat_map(|&key| lobby.roster.friends_addresses(key)));
    }
    addresses
}

fn is_worth_a_call(lobby: &Lobby, Sighting { advert, addresses, .. }: &Sighting) -> bool {
    let (named, peers, roster) = (advert.name.is_some(), lobby.links.peers(), &lobby.roster);
    let may_be_friend =
        roster.key_of(advert.id).map_or(!roster.friends().is_empty(), |key| roster.is_friend(key));
    // An advert without a name has no true id either.
    let is_there = |peer: &Peer| addresses.iter().any(|it| peer.addresses.contains(it));
    let linked = peers.contains_key(&advert.id) || (!named && peers.values().any(is_there));
    let wanted = may_be_friend || (named && lobby.is_looking());
    advert.versions.mismatch().is_none() && !linked && wanted
}
