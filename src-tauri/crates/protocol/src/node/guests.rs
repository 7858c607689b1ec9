//! Other players' invitations: who may ask, and our answer.

use std::collections::VecDeque;
use std::time::Duration;

use super::inviting::INVITATION_LASTS;
use super::{Node, Outgoing, Proposal};
use crate::{Key, MatchId, Message, Name, PlayerId, Refusal};

/// Each time that we decline a player, they must wait this much longer to ask again.
const REST: Duration = Duration::from_secs(60);
/// Asking and withdrawing this often within one rest is nagging too.
const MAX_ASKS: usize = 3;
/// A new key costs nothing, so after a decline no stranger may ask until the list could be closed.
const BREATHER: Duration = Duration::from_secs(3);
const MAX_REMEMBERED: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Incoming {
    pub proposal: Proposal,
    pub name: Name,
    pub friend: bool,
    pub from: PlayerId,
    /// The game that this is a rematch of.
    pub after: Option<MatchId>,
    since: Duration,
}

#[derive(Default)]
pub(super) struct Guests {
    pub(super) incoming: Option<Incoming>,
    /// The invitations that were shown and not accepted, the latest first.
    asks: VecDeque<Ask>,
}

struct Ask {
    key: Key,
    game: MatchId,
    at: Duration,
    declined: bool,
}

impl Guests {
    pub(super) fn forgive(&mut self, key: Key) {
        self.asks.retain(|ask| ask.key != key);
    }

    fn nags(&self, key: Key, game: MatchId, now: Duration) -> bool {
        let theirs = || self.asks.iter().filter(|ask| ask.key == key);
        let declined = || theirs().filter(|ask| ask.declined);
        let rest = REST * u32::try_from(declined().count()).unwrap_or(1);
        declined().any(|ask| now < ask.at + rest)
            || theirs().filter(|ask| ask.game != game && now < ask.at + REST).count() >= MAX_ASKS
    }

    fn has_just_declined(&self, now: Duration) -> bool {
        self.asks.iter().any(|ask| ask.declined && now < ask.at + BREATHER)
    }

    fn note(&mut self, ask: Ask) {
        self.asks.push_front(ask);
        self.asks.truncate(MAX_REMEMBERED);
    }
}

impl Node {
    pub fn incoming(&self) -> Option<&Incoming> {
        self.guests.incoming.as_ref()
    }

    /// `proposal` is none if we can't play what is asked.
    pub(super) fn take_invitation(
        &mut self,
        from: PlayerId,
        game: MatchId,
        proposal: Option<Proposal>,
        after: Option<MatchId>,
    ) {
        let Some(peer) = self.peers.get(&from) else { return };
        let (key, name) = (peer.key, peer.presence.name.clone());
        let shown = self.incoming().map(|incoming| (incoming.from, incoming.proposal.id));
        if self.table(game).is_some() || shown == Some((from, game)) {
            return;
        }
        let Some(proposal) = proposal.filter(|proposal| proposal.start.outcome().is_none()) else {
            return self.send(from, Message::Decline { game, reason: Refusal::Unsupported });
        };
        if self.wants(from) {
            // Two invitations that cross make one game: the one with the lower id.
            if self.invitation_to(from).is_none_or(|ours| game < ours) {
                self.begin(from, proposal, after);
            }
            return;
        }
        if let Some(reason) = self.reason_to_refuse(from, key, game) {
            return self.send(from, Message::Decline { game, reason });
        }
        let (friend, since) = (self.friends.contains_key(&key), self.now);
        let after = after.filter(|&game| self.score_after(key, game).is_some());
        self.guests.incoming = Some(Incoming { proposal, name, friend, from, after, since });
        self.guests.note(Ask { key, game, at: since, declined: false });
    }

    fn reason_to_refuse(&self, from: PlayerId, key: Key, game: MatchId) -> Option<Refusal> {
        let opponent = self.watched().is_some_and(|table| table.terms().opponent == key);
        let asked_by_another = self.incoming().is_some_and(|incoming| incoming.from != from);
        let asking_another = self.pending().is_some_and(Outgoing::is_sent);
        let stranger = !self.friends.contains_key(&key);
        if self.guests.nags(key, game, self.now) {
            Some(Refusal::TooSoon)
        } else if (self.is_busy() && !opponent) || asked_by_another || asking_another {
            Some(Refusal::Busy)
        } else if stranger && !self.is_looking() {
            Some(Refusal::NotLooking)
        } else {
            (stranger && self.guests.has_just_declined(self.now)).then_some(Refusal::TooSoon)
        }
    }

    pub(super) fn take_cancel(&mut self, from: PlayerId, game: MatchId) {
        self.guests.incoming.take_if(|shown| shown.from == from && shown.proposal.id == game);
    }

    pub(super) fn accept(&mut self, game: MatchId) {
        if let Some((Incoming { from, proposal, after, .. }, key)) = self.answer(game) {
            self.guests.forgive(key);
            self.begin(from, proposal, after);
        }
    }

    pub(super) fn decline(&mut self, game: MatchId) {
        if let Some((Incoming { from, .. }, key)) = self.answer(game) {
            self.guests.note(Ask { key, game, at: self.now, declined: true });
            self.send(from, Message::Decline { game, reason: Refusal::Declined });
        }
    }

    fn answer(&mut self, game: MatchId) -> Option<(Incoming, Key)> {
        let incoming = self.guests.incoming.take_if(|shown| shown.proposal.id == game)?;
        let key = self.peers.get(&incoming.from)?.key;
        Some((incoming, key))
    }

    pub(super) fn review_incoming(&mut self) {
        self.guests.incoming.take_if(|shown| {
            !self.peers.contains_key(&shown.from) || self.now >= shown.since + INVITATION_LASTS
        });
    }
}
