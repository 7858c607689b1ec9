//! Other players' invitations: who may ask, and our answer.

use std::collections::VecDeque;
use std::time::Duration;

use super::inviting::INVITATION_LASTS;
use super::io::Proposal;
use super::lobby::{Invitation, Lobby};
use crate::{Key, MatchId, Message, Name, PlayerId, Refusal};

/// Each time that we decline a player, they must wait this much longer to ask again.
const COOLDOWN: Duration = Duration::from_secs(60);
/// Asking and withdrawing this often within one cooldown is nagging too.
const MAX_ASKS: usize = 3;
/// A new key costs nothing, so after a decline no stranger may ask until the list could be closed.
const STRANGERS_COOLDOWN: Duration = Duration::from_secs(3);
const MAX_REMEMBERED: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Incoming {
    pub proposal: Proposal,
    pub name: Name,
    pub friend: bool,
    pub from: PlayerId,
    /// The game that this is a rematch of.
    pub after: Option<MatchId>,
    key: Key,
    since: Duration,
}

#[derive(Default)]
pub(super) struct Inbox {
    incoming: Option<Incoming>,
    /// The invitations that were shown and not accepted, the latest first.
    asks: VecDeque<Ask>,
}

struct Ask {
    key: Key,
    game: MatchId,
    at: Duration,
    declined: bool,
}

impl Incoming {
    pub(super) fn is(&self, from: PlayerId, game: MatchId) -> bool {
        self.from == from && self.proposal.id == game
    }
}

impl Inbox {
    pub(super) fn incoming(&self) -> Option<&Incoming> {
        self.incoming.as_ref()
    }

    /// Shows it, or declines it unseen. `asking` says whether ours waits for another's answer.
    pub(super) fn receive(&mut self, lobby: &mut Lobby, invitation: Invitation, asking: bool) {
        let Invitation { with: from, proposal, after } = invitation;
        let Some(peer) = lobby.links.peers().get(&from) else { return };
        let (key, game, now) = (peer.key, proposal.id, lobby.now);
        let friend = lobby.roster.is_friend(key);
        let opponent = lobby.games.watched().is_some_and(|it| it.table().terms().opponent == key);
        let asked_by_another = self.incoming().is_some_and(|incoming| incoming.from != from);
        let just_declined = |ask: &Ask| ask.declined && now < ask.at + STRANGERS_COOLDOWN;
        let reason = if self.nags(key, game, now) {
            Refusal::TooSoon
        } else if (lobby.is_busy() && !opponent) || asked_by_another || asking {
            Refusal::Busy
        } else if !friend && !lobby.is_looking() && !lobby.introduced.contains(&key) {
            Refusal::NotLooking
        } else if !friend && self.asks.iter().any(just_declined) {
            Refusal::TooSoon
        } else {
            let name = peer.presence.name.clone();
            let after = after.filter(|&game| lobby.score_after(key, game).is_some());
            self.incoming = Some(Incoming { proposal, name, friend, from, after, key, since: now });
            return self.note(Ask { key, game, at: now, declined: false });
        };
        lobby.links.send(from, Message::Decline { game, reason });
    }

    fn nags(&self, key: Key, game: MatchId, now: Duration) -> bool {
        let theirs = || self.asks.iter().filter(|ask| ask.key == key);
        let declined = || theirs().filter(|ask| ask.declined);
        let cooldown = COOLDOWN * u32::try_from(declined().count()).unwrap_or(1);
        let recent = theirs().filter(|ask| ask.game != game && now < ask.at + COOLDOWN);
        declined().any(|ask| now < ask.at + cooldown) || recent.count() >= MAX_ASKS
    }

    fn note(&mut self, ask: Ask) {
        self.asks.push_front(ask);
        self.asks.truncate(MAX_REMEMBERED);
    }

    pub(super) fn forgive(&mut self, key: Key) {
        self.asks.retain(|ask| ask.key != key);
    }

    pub(super) fn take_cancel(&mut self, from: PlayerId, game: MatchId) {
        self.incoming.take_if(|shown| shown.is(from, game));
    }

    pub(super) fn accept(&mut self, lobby: &Lobby, game: MatchId) -> Option<Invitation> {
        let Incoming { from, proposal, after, key, .. } = self.answer(lobby, game)?;
        self.forgive(key);
        Some(Invitation { with: from, proposal, after })
    }

    pub(super) fn decline(&mut self, lobby: &mut Lobby, game: MatchId) {
        if let Some(Incoming { from, key, .. }) = self.answer(lobby, game) {
            self.note(Ask { key, game, at: lobby.now, declined: true });
            lobby.links.send(from, Message::Decline { game, reason: Refusal::Declined });
        }
    }

    fn answer(&mut self, lobby: &Lobby, game: MatchId) -> Option<Incoming> {
        let incoming = self.incoming.take_if(|shown| shown.proposal.id == game);
        incoming.filter(|incoming| lobby.links.peers().contains_key(&incoming.from))
    }

    pub(super) fn review(&mut self, Lobby { links, now, .. }: &Lobby) {
        self.incoming.take_if(|shown| {
            !links.peers().contains_key(&shown.from) || *now >= shown.since + INVITATION_LASTS
        });
    }
}
