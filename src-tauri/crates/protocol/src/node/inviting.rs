//! Our invitation: finding the player, asking, and hearing the answer.

use std::net::SocketAddr;
use std::time::Duration;

use ataxx_rules::Tiling;

use super::io::{Invitee, Proposal};
use super::links::{Links, SILENCE};
use super::lobby::{Invitation, Lobby};
use super::roster::{Player, Status};
use crate::message::{CLOCK, HEXAGONS};
use crate::{Key, MatchId, Message, Mismatch, Name, PlayerId, RawExtras, Refusal};

pub(super) const INVITATION_LASTS: Duration = Duration::from_secs(60);
const TIME_TO_FIND: Duration = Duration::from_secs(6);
/// By then everyone has answered a search, so a name that one player has is not ambiguous.
const TIME_TO_HEAR_EVERYONE: Duration = Duration::from_millis(1300);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outgoing {
    pub proposal: Proposal,
    /// None while only an address is known.
    pub name: Option<Name>,
    /// Why it failed. It then stays, to be shown, until it is cancelled.
    pub setback: Option<Setback>,
    invitee: Invitee,
    after: Option<MatchId>,
    sent: Option<Sent>,
    last_in_touch: Duration,
    /// A stranger with a closed list answered where we called.
    met_closed_list: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Sent {
    to: PlayerId,
    at: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setback {
    Refused(Refusal),
    Mismatch(Mismatch),
    /// The player's app can't play the board, so it was not sent.
    NoHexagons,
    NoAnswer,
    /// The player is known, but there is no link to be had.
    Unreachable,
    NotFound,
    Yourself,
    Ambiguous(Vec<Player>),
}

impl Outgoing {
    pub(super) fn new(
        invitee: Invitee,
        proposal: Proposal,
        after: Option<MatchId>,
        now: Duration,
    ) -> Self {
        let (name, setback, sent, met_closed_list) = Default::default();
        Self { proposal, name, setback, invitee, after, sent, last_in_touch: now, met_closed_list }
    }

    pub fn is_sent(&self) -> bool {
        self.sent.is_some()
    }

    fn is_on_hexagons(&self) -> bool {
        self.proposal.start.tiling() == Tiling::Hexagons
    }

    pub(super) fn is_rematch(&self) -> bool {
        self.after.is_some()
    }

    /// Whether no player that we know has been picked yet.
    pub fn is_sought(&self) -> bool {
        matches!(self.invitee, Invitee::Sought { .. })
    }

    /// The invitation, if it waits for this player's answer.
    pub(super) fn sent_to(&self, with: PlayerId) -> Option<Invitation> {
        let open = self.setback.is_none() && self.sent.is_some_and(|sent| sent.to == with);
        open.then_some(Invitation { with, proposal: self.proposal, after: self.after })
    }

    /// The linked player that it is meant for.
    pub(super) fn linked_invitee(&self, links: &Links) -> Option<PlayerId> {
        let mut meant = links.peers().iter().filter(|&(player, peer)| match &self.invitee {
            Invitee::Player(id) => id == player,
            Invitee::Friend(key) => *key == peer.key,
            Invitee::Sought { addresses, .. } => {
                addresses.iter().any(|a| peer.addresses.contains(a))
            }
        });
        meant.next().map(|(&player, _)| player)
    }

    pub(super) fn invitees_key(&self, lobby: &Lobby) -> Option<Key> {
        match self.invitee {
            Invitee::Player(player) => lobby.roster.key_of(player),
            Invitee::Friend(key) => Some(key),
            Invitee::Sought { .. } => None,
        }
    }

    /// Where to dial, until the invitee is linked.
    pub(super) fn addresses(&self, lobby: &Lobby) -> Vec<SocketAddr> {
        let Lobby { links, roster, .. } = lobby;
        match &self.invitee {
            _ if self.linked_invitee(links).is_some() => Vec::new(),
            &Invitee::Player(player) => roster.addresses_of(links, player),
            &Invitee::Friend(key) => roster.friends_addresses(key).collect(),
            Invitee::Sought { names, addresses } => {
                let named = players_named(lobby, names).into_iter().filter_map(|player| player.id);
                let unlinked = named.filter(|player| !links.peers().contains_key(player));
                let sighted = unlinked.flat_map(|player| roster.addresses_of(links, player));
                sighted.chain(addresses.clone()).collect()
            }
        }
    }

    pub(super) fn also_try(&mut self, game: MatchId, more: Vec<SocketAddr>) {
        if let Invitee::Sought { addresses, .. } = &mut self.invitee
            && self.proposal.id == game
        {
            addresses.extend(more);
        }
    }

    pub(super) fn take_stranger(&mut self, lobby: &Lobby, address: SocketAddr) {
        let meets_strangers = lobby.is_looking() || !self.is_rematch();
        self.met_closed_list |= meets_strangers && self.addresses(lobby).contains(&address);
    }

    /// Sending it again does not make it last longer.
    pub(super) fn send(&mut self, lobby: &mut Lobby, to: PlayerId) {
        self.sent.get_or_insert(Sent { to, at: lobby.now });
        let Proposal { id: game, start, extras, side } = self.proposal;
        let needs = [(extras.time_control.is_some(), CLOCK), (self.is_on_hexagons(), HEXAGONS)];
        let needs = needs.into_iter().filter(|(is, _)| *is).map(|(_, need)| need.into()).collect();
        let (fen, extras) = (start.to_string(), RawExtras::new(extras));
        lobby.links.send(to, Message::Invite { game, fen, side, needs, after: self.after, extras });
    }

    pub(super) fn withdraw(&self, links: &mut Links) {
        if let Some(Sent { to, .. }) = self.sent {
            links.send(to, Message::Cancel { game: self.proposal.id });
        }
    }

    pub(super) fn fail(&mut self, links: &mut Links, setback: Setback) {
        self.withdraw(links);
        self.setback = Some(setback);
    }

    /// Gives the invitee, once there is a link and until the invitation is sent.
    pub(super) fn review(&mut self, lobby: &mut Lobby) -> Option<PlayerId> {
        let expired = self.sent.is_some_and(|sent| lobby.now >= sent.at + INVITATION_LASTS);
        match self.pick_by_name(lobby).and_then(|()| self.reach(lobby)) {
            Err(setback) => self.fail(&mut lobby.links, setback),
            Ok(_) if expired => self.fail(&mut lobby.links, Setback::NoAnswer),
            Ok(invitee) => return invitee.filter(|_| !self.is_sent()),
        }
        None
    }

    /// A program that has just started again may be listed beside what is left of its earlier
    /// run. So only links count, and two with one key only once a dead one would have closed.
    fn pick_by_name(&mut self, lobby: &Lobby) -> Result<(), Setback> {
        let Invitee::Sought { names, .. } = &self.invitee else { return Ok(()) };
        if lobby.looking_since.is_some_and(|since| lobby.now < since + TIME_TO_HEAR_EVERYONE) {
            return Ok(());
        }
        let mut named = players_named(lobby, names);
        let peer = |player: &Player| lobby.links.peers().get(&player.id?);
        let linked: Vec<_> = named.iter().filter_map(peer).collect();
        let Some(newest) = linked.iter().map(|peer| peer.since).max() else {
            let Some(player) = named.first() else { return Ok(()) };
            // Reaching them gets its own time, however long the search took.
            if self.name.replace(player.name.clone()).is_none() {
                self.last_in_touch = lobby.now;
            }
            return match player.status {
                Status::Mismatch(mismatch) => Err(Setback::Mismatch(mismatch)),
                _ => Ok(()),
            };
        };
        self.last_in_touch = lobby.now;
        let differ = linked.windows(2).any(|pair| pair[0].key != pair[1].key);
        if named.len() > 1 && !differ && lobby.now <= newest + SILENCE {
            return Ok(());
        }
        named.retain(|player| peer(player).is_some());
        match named[..] {
            [Player { id: Some(id), .. }] => self.invitee = Invitee::Player(id),
            _ => return Err(Setback::Ambiguous(named)),
        }
        Ok(())
    }

    /// The invitee, once there is a link.
    fn reach(
        &mut self,
        Lobby { links, roster, now, .. }: &Lobby,
    ) -> Result<Option<PlayerId>, Setback> {
        let invitee = self.linked_invitee(links).and_then(|id| links.peers().get_key_value(&id));
        if let Some((&player, peer)) = invitee {
            self.invitee = Invitee::Player(player);
            self.name = Some(peer.presence.name.clone());
            self.last_in_touch = *now;
            return match peer.mismatch {
                Some(mismatch) => Err(Setback::Mismatch(mismatch)),
                None if self.is_on_hexagons() && !peer.has(HEXAGONS) => Err(Setback::NoHexagons),
                None => Ok(Some(player)),
            };
        }
        match &self.invitee {
            Invitee::Player(player) => {
                if let Some(advert) = roster.sightings().get(player).map(|seen| &seen.advert) {
                    self.name.clone_from(&advert.name);
                    advert.versions.mismatch().map_or(Ok(()), |m| Err(Setback::Mismatch(m)))?;
                }
            }
            Invitee::Friend(key) => self.name = roster.friends().get(key).map(|f| f.name.clone()),
            Invitee::Sought { addresses, .. } => {
                if addresses.iter().any(|&address| links.is_own(address)) {
                    return Err(Setback::Yourself);
                }
            }
        }
        if *now < self.last_in_touch + TIME_TO_FIND {
            Ok(None)
        } else if self.met_closed_list {
            Err(Setback::Refused(Refusal::NotLooking))
        } else if self.is_sought() && self.name.is_none() {
            Err(Setback::NotFound)
        } else {
            Err(Setback::Unreachable)
        }
    }
}

fn players_named(lobby: &Lobby, names: &[Name]) -> Vec<Player> {
    let mut named = lobby.players();
    named.retain(|player| player.id.is_some() && names.iter().any(|n| n.is_like(&player.name)));
    named
}
