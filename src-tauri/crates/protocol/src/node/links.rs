//! Turns links into peers: the greeting, and the choice among several links to one player.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::net::SocketAddr;
use std::time::Duration;

use super::io::{Effect, LinkId, LinkInfo};
use crate::message::FEATURES;
use crate::{Hello, Key, Message, Mismatch, PlayerId, Presence, Salt, Versions};

const TIME_TO_SAY_HELLO: Duration = Duration::from_secs(10);
/// A link to a stranger is closed when we have had no use for it for this long.
const IDLE: Duration = Duration::from_secs(3);
/// The longest that a dead link goes unnoticed.
pub(super) const SILENCE: Duration = Duration::from_secs(5);
const MAX_LINKS_TO_A_PEER: usize = 8;
const MAX_ADDRESSES: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Online {
    pub(super) id: PlayerId,
    pub(super) salt: Salt,
    pub(super) port: u16,
}

/// A link that has not said hello yet.
struct Greeting {
    info: LinkInfo,
    since: Duration,
    told: Presence,
}

pub(super) struct Link {
    id: LinkId,
    pub(super) safety_code: u32,
}

pub(super) struct Peer {
    pub(super) key: Key,
    /// We send on the last.
    pub(super) links: Vec<Link>,
    /// Where it listens, as far as links have shown.
    pub(super) addresses: Vec<SocketAddr>,
    pub(super) mismatch: Option<Mismatch>,
    /// Those of ours that it has too.
    features: Vec<&'static str>,
    pub(super) presence: Presence,
    told: Option<Presence>,
    pub(super) since: Duration,
    last_needed: Duration,
}

impl Peer {
    pub(super) fn has(&self, feature: &str) -> bool {
        self.features.contains(&feature)
    }
}

/// Who has just said hello.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub(super) player: PlayerId,
    pub(super) key: Key,
    /// Where they listen, unless they were linked already.
    pub(super) new_at: Option<SocketAddr>,
}

#[derive(Default)]
pub(super) struct Links {
    online: Option<Online>,
    greetings: BTreeMap<LinkId, Greeting>,
    peers: BTreeMap<PlayerId, Peer>,
    /// Addresses at which we reached ourselves, since the last search.
    own: BTreeSet<SocketAddr>,
    effects: Vec<Effect>,
}

/// `latest` and then `older`, each usable address once, and no more than are worth dialling.
pub(super) fn merged(latest: &[SocketAddr], older: &[SocketAddr]) -> Vec<SocketAddr> {
    let mut seen = BTreeSet::new();
    let all = latest.iter().chain(older).copied();
    all.filter(|&address| address.port() != 0 && seen.insert(address)).take(MAX_ADDRESSES).collect()
}

impl Links {
    pub(super) fn online(&self) -> Option<Online> {
        self.online
    }

    pub(super) fn peers(&self) -> &BTreeMap<PlayerId, Peer> {
        &self.peers
    }

    pub(super) fn player_on(&self, link: LinkId) -> Option<PlayerId> {
        let has_link = |peer: &Peer| peer.links.iter().any(|it| it.id == link);
        self.peers.iter().find(|(_, peer)| has_link(peer)).map(|(&player, _)| player)
    }

    /// None unless the player is linked, and speaks a version of ours.
    pub(super) fn key_to_play_with(&self, player: PlayerId) -> Option<Key> {
        self.peers.get(&player).filter(|peer| peer.mismatch.is_none()).map(|peer| peer.key)
    }

    pub(super) fn greetings(&self) -> usize {
        self.greetings.len()
    }

    pub(super) fn is_own(&self, address: SocketAddr) -> bool {
        self.own.contains(&address)
    }

    pub(super) fn reaches(&self, address: SocketAddr) -> bool {
        self.is_own(address)
            || self.greetings.values().any(|greeting| greeting.info.address == address)
            || self.peers.values().any(|peer| peer.addresses.contains(&address))
    }

    pub(super) fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        mem::take(&mut self.effects)
    }

    pub(super) fn send(&mut self, to: PlayerId, message: Message) {
        self.effects.extend(self.link_to(to).map(|link| Effect::Send(link, message)));
    }

    pub(super) fn keep(&mut self, player: PlayerId) {
        self.effects.extend(self.link_to(player).map(Effect::Keep));
    }

    fn link_to(&self, player: PlayerId) -> Option<LinkId> {
        Some(self.peers.get(&player)?.links.last()?.id)
    }

    pub(super) fn search(&mut self) {
        self.own.clear();
        self.emit(Effect::Search);
    }

    pub(super) fn go_online(&mut self, online: Online) {
        self.online = Some(online);
    }

    /// It says goodbye on every link, since a peer may be closing any of them in favour of another.
    pub(super) fn go_offline(&mut self) {
        let effects = self.take_effects();
        let Self { peers, greetings, .. } = mem::replace(self, Self { effects, ..Self::default() });
        let linked = peers.into_values().flat_map(|peer| peer.links).map(|link| link.id);
        for link in linked.chain(greetings.into_keys()) {
            self.effects.extend([Effect::Send(link, Message::Bye), Effect::Close(link)]);
        }
    }

    pub(super) fn greet(&mut self, link: LinkId, info: LinkInfo, told: Presence, now: Duration) {
        let Some(Online { salt, port, .. }) = self.online else { return };
        let (features, presence) = (FEATURES.map(String::from).into(), told.clone());
        let hello = Hello { versions: Versions::OURS, features, salt, port, presence };
        self.emit(Effect::Send(link, Message::Hello(hello)));
        self.greetings.insert(link, Greeting { info, since: now, told });
    }

    pub(super) fn take_hello(
        &mut self,
        id: LinkId,
        hello: Hello,
        now: Duration,
    ) -> Option<Arrival> {
        let Greeting { info, told, .. } = self.greetings.remove(&id)?;
        let LinkInfo { key, mut address, dialled, safety_code } = info;
        let (us, player) = (self.online?.id, PlayerId::new(key, hello.salt));
        if !dialled {
            address.set_port(hello.port);
        }
        if player == us {
            self.own.insert(address);
            self.emit(Effect::Close(id));
            return None;
        }

        let is_new = !self.peers.contains_key(&player);
        // A program that was killed and started again is back under a new id, at its old address.
        let earlier = |peer: &Peer| is_new && peer.key == key && peer.addresses.contains(&address);
        if let Some((&earlier, _)) = self.peers.iter().find(|(_, peer)| earlier(peer)) {
            self.close_peer(earlier);
        }
        let peer = self.peers.entry(player).or_insert_with(|| Peer {
            key,
            links: Vec::new(),
            addresses: Vec::new(),
            mismatch: hello.versions.mismatch(),
            features: FEATURES
                .into_iter()
                .filter(|&ours| hello.features.iter().any(|it| it == ours))
                .collect(),
            presence: hello.presence.clone(),
            told: None,
            since: now,
            last_needed: now,
        });
        peer.presence = hello.presence;
        peer.told = is_new.then_some(told);
        peer.addresses = merged(&[address], &peer.addresses);
        // The newest link wins, as an older one may be dead. Only the side with the lower id
        // closes the others, since the two may not agree on which is the newest.
        peer.links.push(Link { id, safety_code });
        let room = if us < player { 1 } else { MAX_LINKS_TO_A_PEER };
        let surplus = peer.links.drain(..peer.links.len().saturating_sub(room));
        self.effects.extend(surplus.map(|link| Effect::Close(link.id)));
        Some(Arrival { player, key, new_at: is_new.then_some(address) })
    }

    pub(super) fn take_presence(&mut self, from: PlayerId, presence: Presence) {
        self.peers.entry(from).and_modify(|peer| peer.presence = presence);
    }

    /// Gives the player to whom we were sending on it.
    pub(super) fn drop_link(&mut self, link: LinkId) -> Option<PlayerId> {
        self.greetings.remove(&link);
        let player = self.player_on(link)?;
        let was_in_use = self.link_to(player) == Some(link);
        let peer = self.peers.get_mut(&player)?;
        peer.links.retain(|it| it.id != link);
        peer.told.take_if(|_| was_in_use);
        was_in_use.then_some(player)
    }

    pub(super) fn close_peer(&mut self, player: PlayerId) {
        let links = self.peers.remove(&player).into_iter().flat_map(|peer| peer.links);
        self.effects.extend(links.map(|link| Effect::Close(link.id)));
    }

    /// Closes the links that stay mute, and those that have not been needed for a while.
    pub(super) fn review(&mut self, now: Duration, is_needed: impl Fn(PlayerId, Key) -> bool) {
        let mute = self.greetings.extract_if(.., |_, link| now > link.since + TIME_TO_SAY_HELLO);
        self.effects.extend(mute.map(|(link, _)| Effect::Close(link)));
        // The peer may have closed our link in favour of one whose hello is still on its way.
        let greets = |key| self.greetings.values().any(|greeting| greeting.info.key == key);
        self.peers.retain(|_, peer| !peer.links.is_empty() || greets(peer.key));

        let idle = self.peers.extract_if(.., |&player, peer| {
            if is_needed(player, peer.key) {
                peer.last_needed = now;
            }
            now > peer.last_needed + IDLE
        });
        self.effects.extend(idle.flat_map(|(_, peer)| peer.links).map(|it| Effect::Close(it.id)));
    }

    pub(super) fn tell_presence(&mut self, presence_for: impl Fn(Key) -> Presence) {
        for peer in self.peers.values_mut() {
            let presence = presence_for(peer.key);
            if peer.told.replace(presence.clone()).as_ref() != Some(&presence) {
                let message = Message::Presence(presence);
                self.effects.extend(peer.links.last().map(|link| Effect::Send(link.id, message)));
            }
        }
    }
}
