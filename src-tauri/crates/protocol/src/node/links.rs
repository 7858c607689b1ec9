//! Turns links into peers: the greeting, and the choice among several links to one player.

use std::mem;
use std::net::SocketAddr;
use std::time::Duration;

use super::roster::merged;
use super::{Effect, LinkId, LinkInfo, Node};
use crate::extras::CLOCK;
use crate::message::ENDINGS;
use crate::{Hello, Key, Message, Mismatch, PlayerId, Presence, Versions};

const TIME_TO_SAY_HELLO: Duration = Duration::from_secs(10);
/// A link to a stranger is closed when we have had no use for it for this long.
const IDLE: Duration = Duration::from_secs(3);
/// The longest that a dead link goes unnoticed.
pub(super) const SILENCE: Duration = Duration::from_secs(5);
const MAX_LINKS_TO_A_PEER: usize = 8;

/// A link that has not said hello yet.
pub(super) struct Greeting {
    pub(super) info: LinkInfo,
    since: Duration,
    told: Presence,
}

pub(super) struct Peer {
    pub(super) key: Key,
    /// We send on the last.
    links: Vec<(LinkId, LinkInfo)>,
    /// Where it listens, as far as links have shown.
    pub(super) addresses: Vec<SocketAddr>,
    pub(super) mismatch: Option<Mismatch>,
    pub(super) knows_endings: bool,
    pub(super) presence: Presence,
    told: Option<Presence>,
    pub(super) since: Duration,
    last_needed: Duration,
}

impl Peer {
    pub(super) fn link(&self) -> Option<(LinkId, LinkInfo)> {
        self.links.last().copied()
    }
}

impl Node {
    pub(super) fn send(&mut self, to: PlayerId, message: Message) {
        if let Some((link, _)) = self.peers.get(&to).and_then(Peer::link) {
            self.effects.push(Effect::Send(link, message));
        }
    }

    pub(super) fn player_on(&self, link: LinkId) -> Option<PlayerId> {
        let has_link = |peer: &Peer| peer.links.iter().any(|&(id, _)| id == link);
        self.peers.iter().find(|(_, peer)| has_link(peer)).map(|(&player, _)| player)
    }

    pub(super) fn open_link(&mut self, link: LinkId, info: LinkInfo) {
        let Some(online) = self.online else { return };
        if info.dialled {
            self.dialler.ended(info.address);
        }
        // The list may have closed during the handshake.
        if !self.audience().admits(info.key) {
            return self.effects.push(Effect::Close(link));
        }
        let told = self.presence_for(info.key);
        let (salt, port, presence) = (online.salt, online.port, told.clone());
        let features = vec![CLOCK.into(), ENDINGS.into()];
        let hello = Hello { versions: Versions::OURS, features, salt, port, presence };
        self.effects.push(Effect::Send(link, Message::Hello(hello)));
        self.greetings.insert(link, Greeting { info, since: self.now, told });
    }

    pub(super) fn take_hello(&mut self, link: LinkId, hello: Hello) {
        let (Some(online), Some(greeting)) = (self.online, self.greetings.remove(&link)) else {
            return;
        };
        let (info, player) = (greeting.info, PlayerId::new(greeting.info.key, hello.salt));
        let mut address = info.address;
        if !info.dialled {
            address.set_port(hello.port);
        }
        if player == online.id {
            self.dialler.own.insert(address);
            self.effects.push(Effect::Close(link));
            return;
        }

        let known = self.peers.contains_key(&player);
        if !known {
            self.forget_earlier_run(info.key, address);
            self.forget_others_at(player, &[address]);
        }
        let peer = self.peers.entry(player).or_insert_with(|| Peer {
            key: info.key,
            links: Vec::new(),
            addresses: Vec::new(),
            mismatch: hello.versions.mismatch(),
            knows_endings: hello.features.iter().any(|feature| feature == ENDINGS),
            presence: hello.presence.clone(),
            told: None,
            since: self.now,
            last_needed: self.now,
        });
        peer.presence = hello.presence;
        peer.told = (!known).then_some(greeting.told);
        peer.addresses = merged(&[address], &peer.addresses);
        // The newest link wins, as an older one may be dead. Only the side with the lower id
        // closes the others, since the two may not agree on which is the newest.
        peer.links.push((link, info));
        let room = if online.id < player { 1 } else { MAX_LINKS_TO_A_PEER };
        let surplus = peer.links.drain(..peer.links.len().saturating_sub(room));
        self.effects.extend(surplus.map(|(link, _)| Effect::Close(link)));

        self.dialler.met(player, info.key);
        self.remember(player);
        self.repeat_everything(player);
    }

    /// A program that was killed and started again is back under a new id, at its old address.
    fn forget_earlier_run(&mut self, key: Key, address: SocketAddr) {
        let earlier = |peer: &Peer| peer.key == key && peer.addresses.contains(&address);
        if let Some((&player, _)) = self.peers.iter().find(|(_, peer)| earlier(peer)) {
            self.close_peer(player);
        }
    }

    /// What was sent on another link may be lost. Every message is safe to hear twice.
    fn repeat_everything(&mut self, to: PlayerId) {
        if self.peers.get(&to).is_some_and(|peer| peer.mismatch.is_none()) {
            self.repeat_games(to);
            self.repeat_invitation(to);
        }
    }

    pub(super) fn take_presence(&mut self, from: PlayerId, presence: Presence) {
        if let Some(peer) = self.peers.get_mut(&from) {
            peer.presence = presence;
            self.remember(from);
        }
    }

    /// On every link, since the peer may be closing any of them in favour of another.
    pub(super) fn say_bye(&mut self) {
        let linked = mem::take(&mut self.peers).into_values().flat_map(|peer| peer.links);
        for link in linked.map(|(link, _)| link).chain(mem::take(&mut self.greetings).into_keys()) {
            self.effects.extend([Effect::Send(link, Message::Bye), Effect::Close(link)]);
        }
    }

    pub(super) fn take_bye(&mut self, from: PlayerId) {
        self.note_leaving(from);
        self.sightings.remove(&from);
        self.close_peer(from);
    }

    pub(super) fn drop_link(&mut self, link: LinkId) {
        self.greetings.remove(&link);
        let Some(player) = self.player_on(link) else { return };
        let Some(peer) = self.peers.get_mut(&player) else { return };
        let was_in_use = peer.link().is_some_and(|(id, _)| id == link);
        peer.links.retain(|&(id, _)| id != link);
        if was_in_use {
            peer.told = None;
            self.repeat_everything(player);
        }
    }

    pub(super) fn close_peer(&mut self, player: PlayerId) {
        let links = self.peers.remove(&player).into_iter().flat_map(|peer| peer.links);
        self.effects.extend(links.map(|(link, _)| Effect::Close(link)));
    }

    pub(super) fn review_links(&mut self) {
        let now = self.now;
        let mute = self.greetings.extract_if(.., |_, link| now > link.since + TIME_TO_SAY_HELLO);
        self.effects.extend(mute.map(|(link, _)| Effect::Close(link)));
        // The peer may have closed our link in favour of one whose hello is still on its way.
        let greets = |key| self.greetings.values().any(|greeting| greeting.info.key == key);
        self.peers.retain(|_, peer| !peer.links.is_empty() || greets(peer.key));

        let audience = self.audience();
        let guest = self.guests.incoming.as_ref().map(|incoming| incoming.from);
        let mut idle = Vec::new();
        for (&player, peer) in &mut self.peers {
            if audience.admits(peer.key) || guest == Some(player) {
                peer.last_needed = now;
            } else if now > peer.last_needed + IDLE {
                idle.push(player);
            }
        }
        idle.into_iter().for_each(|player| self.close_peer(player));
    }

    pub(super) fn tell_presence(&mut self) {
        let news = self.peers.iter().filter_map(|(&player, peer)| {
            let presence = self.presence_for(peer.key);
            (peer.told.as_ref() != Some(&presence)).then_some((player, presence))
        });
        for (player, presence) in news.collect::<Vec<_>>() {
            self.peers.entry(player).and_modify(|peer| peer.told = Some(presence.clone()));
            self.send(player, Message::Presence(presence));
        }
    }

    fn presence_for(&self, key: Key) -> Presence {
        let with_them = self.watched().filter(|table| table.terms().opponent == key);
        Presence {
            name: self.profile.name.clone(),
            looking: self.is_looking(),
            busy: self.is_busy(),
            watching: with_them.map(|table| table.terms().id),
        }
    }
}
