//! Our invitation: finding the player, asking, and hearing the answer.

use std::net::SocketAddr;
use std::time::Duration;

use super::links::SILENCE;
use super::{Node, Player, Proposal, Status, Whom};
use crate::extras::CLOCK;
use crate::{Key, MatchId, Message, Mismatch, Name, PlayerId, Refusal, WrittenExtras};

pub(super) const INVITATION_LASTS: Duration = Duration::from_secs(60);
const TIME_TO_FIND: Duration = Duration::from_secs(6);
/// By then everyone has answered a search, so a name that one player has is not ambiguous.
const TIME_TO_HEAR_EVERYONE: Duration = Duration::from_millis(1300);
/// A new link first settles the games from before.
const TIME_TO_SETTLE: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outgoing {
    pub proposal: Proposal,
    /// None while only an address is known.
    pub name: Option<Name>,
    /// Why it failed. It then stays, to be shown, until it is cancelled.
    pub setback: Option<Setback>,
    whom: Whom,
    after: Option<MatchId>,
    /// Whom it was sent to, and when.
    sent: Option<(PlayerId, Duration)>,
    last_in_touch: Duration,
    /// A stranger with a closed list answered where we called.
    met_closed_list: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setback {
    Refused(Refusal),
    Mismatch(Mismatch),
    NoAnswer,
    /// The player is known, but there is no link to be had.
    Unreachable,
    NotFound,
    Yourself,
    Ambiguous(Vec<Player>),
}

impl Outgoing {
    pub fn is_sent(&self) -> bool {
        self.sent.is_some()
    }

    pub(super) fn is_rematch(&self) -> bool {
        self.after.is_some()
    }

    /// Whether no player that we know has been picked yet.
    pub fn is_sought(&self) -> bool {
        matches!(self.whom, Whom::Sought { .. })
    }
}

impl Node {
    pub fn outgoing(&self) -> Option<&Outgoing> {
        self.outgoing.as_ref()
    }

    /// Our invitation, unless it has failed.
    pub(super) fn pending(&self) -> Option<&Outgoing> {
        self.outgoing.as_ref().filter(|outgoing| outgoing.setback.is_none())
    }

    pub(super) fn is_inviting(&self) -> bool {
        self.pending().is_some()
    }

    /// The game that we have invited this player to.
    pub(super) fn invitation_to(&self, player: PlayerId) -> Option<MatchId> {
        let sent_to_them = |outgoing: &&Outgoing| outgoing.sent.is_some_and(|(to, _)| to == player);
        self.pending().filter(sent_to_them).map(|outgoing| outgoing.proposal.id)
    }

    /// Whether we invite this player, or are about to.
    pub(super) fn wants(&self, player: PlayerId) -> bool {
        self.pending().is_some_and(|outgoing| self.invitee(&outgoing.whom) == Some(player))
    }

    pub(super) fn invite(&mut self, whom: Whom, proposal: Proposal, after: Option<MatchId>) {
        self.cancel();
        if self.online.is_some() {
            self.outgoing = Some(Outgoing {
                proposal,
                name: None,
                setback: None,
                whom,
                after,
                sent: None,
                last_in_touch: self.now,
                met_closed_list: false,
            });
        }
    }

    pub(super) fn rematch(&mut self, id: MatchId) {
        let Some(&terms) = self.watched().filter(|t| !t.is_running()).map(|t| t.terms()) else {
            return;
        };
        let whom = self.peer_at(terms.id).map_or(Whom::Friend(terms.opponent), Whom::Player);
        let (start, extras) = terms.extras.for_rematch(terms.start);
        self.invite(whom, Proposal { id, start, extras, side: !terms.side }, Some(terms.id));
    }

    pub(super) fn also_try(&mut self, game: MatchId, more: Vec<SocketAddr>) {
        if let Some(Outgoing { proposal, whom: Whom::Sought { addresses, .. }, .. }) =
            &mut self.outgoing
            && proposal.id == game
        {
            addresses.extend(more);
        }
    }

    pub(super) fn cancel(&mut self) {
        if let Some(Outgoing { proposal, sent: Some((to, _)), setback: None, .. }) =
            self.outgoing.take()
        {
            self.send(to, Message::Cancel { game: proposal.id });
        }
    }

    pub(super) fn take_acceptance(&mut self, from: PlayerId, game: MatchId) {
        if self.invitation_to(from) == Some(game)
            && let Some(Outgoing { proposal, after, .. }) = self.outgoing.take()
        {
            self.begin(from, proposal, after);
        }
    }

    pub(super) fn take_decline(&mut self, from: PlayerId, game: MatchId, reason: Refusal) {
        if self.invitation_to(from) == Some(game) {
            self.fail(Setback::Refused(reason));
        }
    }

    pub(super) fn repeat_invitation(&mut self, to: PlayerId) {
        if self.invitation_to(to).is_some()
            && let Some(&Outgoing { proposal, after, .. }) = self.pending()
        {
            let Proposal { id: game, start, extras, side } = proposal;
            let needs = extras.time_control.iter().map(|_| CLOCK.into()).collect();
            let (fen, extras) = (start.to_string(), WrittenExtras::new(extras));
            self.send(to, Message::Invite { game, fen, side, needs, after, extras });
        }
    }

    pub(super) fn invitees_addresses(&self) -> Vec<SocketAddr> {
        match self.pending().map(|outgoing| &outgoing.whom) {
            Some(whom) if self.invitee(whom).is_some() => Vec::new(),
            Some(&Whom::Player(player)) => self.addresses_of(player),
            Some(&Whom::Friend(key)) => self.friends_addresses(key).collect(),
            Some(Whom::Sought { names, addresses }) => {
                let named = self.players_named(names).into_iter().filter_map(|player| player.id);
                let unlinked = named.filter(|player| !self.peers.contains_key(player));
                unlinked
                    .flat_map(|player| self.addresses_of(player))
                    .chain(addresses.clone())
                    .collect()
            }
            None => Vec::new(),
        }
    }

    pub(super) fn invitees_key(&self) -> Option<Key> {
        match self.pending()?.whom {
            Whom::Player(player) => self.dialler.key_of(player),
            Whom::Friend(key) => Some(key),
            Whom::Sought { .. } => None,
        }
    }

    pub(super) fn note_closed_list(&mut self, address: SocketAddr) {
        let called = self.meets_strangers() && self.invitees_addresses().contains(&address);
        if let Some(outgoing) = &mut self.outgoing {
            outgoing.met_closed_list |= called;
        }
    }

    /// The linked player that `whom` stands for.
    fn invitee(&self, whom: &Whom) -> Option<PlayerId> {
        let mut meant = self.peers.iter().filter(|&(player, peer)| match whom {
            Whom::Player(id) => id == player,
            Whom::Friend(key) => *key == peer.key,
            Whom::Sought { addresses, .. } => addresses.iter().any(|a| peer.addresses.contains(a)),
        });
        meant.next().map(|(&player, _)| player)
    }

    pub(super) fn review_outgoing(&mut self) {
        let Some(mut outgoing) = self.outgoing.take_if(|outgoing| outgoing.setback.is_none())
        else {
            return;
        };
        let outcome = self.pick_by_name(&mut outgoing).and_then(|()| self.reach(&mut outgoing));
        let expired = outgoing.sent.is_some_and(|(_, at)| self.now >= at + INVITATION_LASTS);
        let unsent = outgoing.sent.is_none();
        self.outgoing = Some(outgoing);
        match outcome {
            Err(setback) => self.fail(setback),
            Ok(_) if expired => self.fail(Setback::NoAnswer),
            Ok(Some(player)) if unsent => self.ask(player),
            Ok(_) => {}
        }
    }

    /// A program that has just started again may be listed beside what is left of its earlier
    /// run. So only links count, and two with one key only once a dead one would have closed.
    fn pick_by_name(&self, outgoing: &mut Outgoing) -> Result<(), Setback> {
        let Whom::Sought { names, .. } = &outgoing.whom else { return Ok(()) };
        if self.looking_since.is_some_and(|since| self.now < since + TIME_TO_HEAR_EVERYONE) {
            return Ok(());
        }
        let mut named = self.players_named(names);
        let peer = |player: &Player| self.peers.get(&player.id?);
        let linked: Vec<_> = named.iter().filter_map(peer).collect();
        let Some(newest) = linked.iter().map(|peer| peer.since).max() else {
            let Some(player) = named.first() else { return Ok(()) };
            // Reaching them gets its own time, however long the search took.
            if outgoing.name.replace(player.name.clone()).is_none() {
                outgoing.last_in_touch = self.now;
            }
            return match player.status {
                Status::Mismatch(mismatch) => Err(Setback::Mismatch(mismatch)),
                _ => Ok(()),
            };
        };
        outgoing.last_in_touch = self.now;
        let differ = linked.windows(2).any(|pair| pair[0].key != pair[1].key);
        if named.len() > 1 && !differ && self.now <= newest + SILENCE {
            return Ok(());
        }
        named.retain(|player| peer(player).is_some());
        match named[..] {
            [Player { id: Some(id), .. }] => outgoing.whom = Whom::Player(id),
            _ => return Err(Setback::Ambiguous(named)),
        }
        Ok(())
    }

    fn players_named(&self, names: &[Name]) -> Vec<Player> {
        let mut named = self.players();
        named.retain(|player| player.id.is_some() && names.iter().any(|n| n.is_like(&player.name)));
        named
    }

    /// The invitee, once there is a link.
    fn reach(&self, outgoing: &mut Outgoing) -> Result<Option<PlayerId>, Setback> {
        let player = self.invitee(&outgoing.whom);
        if let Some((player, peer)) = player.and_then(|id| Some((id, self.peers.get(&id)?))) {
            outgoing.whom = Whom::Player(player);
            outgoing.name = Some(peer.presence.name.clone());
            outgoing.last_in_touch = self.now;
            return peer.mismatch.map_or(Ok(Some(player)), |m| Err(Setback::Mismatch(m)));
        }
        let mut failure = Setback::Unreachable;
        match &outgoing.whom {
            Whom::Player(player) => {
                if let Some(advert) = self.sightings.get(player).map(|seen| &seen.advert) {
                    outgoing.name.clone_from(&advert.name);
                    advert.versions.mismatch().map_or(Ok(()), |m| Err(Setback::Mismatch(m)))?;
                }
            }
            Whom::Friend(key) => outgoing.name = self.friends.get(key).map(|f| f.name.clone()),
            Whom::Sought { addresses, .. } => {
                if addresses.iter().any(|address| self.dialler.own.contains(address)) {
                    return Err(Setback::Yourself);
                }
                if outgoing.name.is_none() {
                    failure = Setback::NotFound;
                }
            }
        }
        if outgoing.met_closed_list {
            failure = Setback::Refused(Refusal::NotLooking);
        }
        if self.now < outgoing.last_in_touch + TIME_TO_FIND { Ok(None) } else { Err(failure) }
    }

    fn ask(&mut self, player: PlayerId) {
        let Some(peer) = self.peers.get(&player) else { return };
        let (key, settling) = (peer.key, self.now < peer.since + TIME_TO_SETTLE);
        if let Some(game) = self.game_to_resume(player) {
            self.resume(game);
        } else if let Some(incoming) = self.incoming().filter(|incoming| incoming.from == player) {
            self.accept(incoming.proposal.id);
        } else if !(settling && self.has_business_with(key))
            && let Some(outgoing) = &mut self.outgoing
        {
            outgoing.sent = Some((player, self.now));
            self.guests.forgive(key);
            self.repeat_invitation(player);
        }
    }

    fn fail(&mut self, setback: Setback) {
        let failed = self.outgoing.clone().map(|o| Outgoing { setback: Some(setback), ..o });
        self.cancel();
        self.outgoing = failed;
    }
}
