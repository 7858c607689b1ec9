//! A table, with the programs that sit at it and its place on our screen.

use std::mem;
use std::net::SocketAddr;
use std::time::Duration;

use ataxx_game::Verdict;
use serde::Serialize;
use ts_rs::TS;

use super::links::Links;
use super::roster::{LastGame, Roster};
use super::seating::Seating;
use crate::message::ENDINGS;
use crate::{Act, Message, Name, PlayerId, Secret, Table};

/// A linked opponent gets this long to put a game on their screen before we say that it is not.
const TIME_TO_SIT_DOWN: Duration = Duration::from_secs(1);
const LONG_ABSENCE: Duration = Duration::from_secs(20);

/// The other player of the game on the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opponent {
    pub name: Name,
    pub whereabouts: Whereabouts,
    pub long_gone: bool,
    /// Linked, and with nothing that we lack.
    pub in_step: bool,
    /// This game came on the screen in place of the new one that was asked for.
    pub resumed: bool,
    pub safety_code: Option<u32>,
    pub address: Option<SocketAddr>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Whereabouts {
    Here,
    /// In the app, but not at this game.
    Elsewhere,
    /// The app went to the background, or was closed.
    Away,
    Unreachable,
    /// A program with their key answers, but does not have this game.
    WithoutTheGame,
}

impl Whereabouts {
    pub fn is_linked(self) -> bool {
        matches!(self, Self::Here | Self::Elsewhere)
    }
}

pub(super) struct OpenGame {
    table: Table,
    /// Later games have higher numbers.
    pub(super) age: u64,
    seating: Seating,
    screen: Screen,
    said_bye: bool,
    /// These two wait for [`Self::take_changes`].
    changed: bool,
    new_verdict: bool,
    /// The last try to store it failed.
    unsaved: bool,
}

#[derive(Default)]
struct Screen {
    watched: bool,
    /// Whether it has been on the screen since this program started.
    shown: bool,
    /// It came on the screen in place of the new game that was asked for.
    resumed: bool,
    opponent_absent_since: Option<Duration>,
}

impl OpenGame {
    pub(super) fn new(table: Table, age: u64, changed: bool) -> Self {
        let (seating, screen, said_bye, new_verdict, unsaved) = Default::default();
        Self { table, age, seating, screen, said_bye, changed, new_verdict, unsaved }
    }

    pub(super) fn table(&self) -> &Table {
        &self.table
    }

    pub(super) fn is_watched(&self) -> bool {
        self.screen.watched
    }

    /// The program that speaks for the opponent.
    pub(super) fn peer(&self) -> Option<PlayerId> {
        self.seating.seated().first().copied()
    }

    pub(super) fn seats(&self, player: PlayerId) -> bool {
        self.seating.seated().contains(&player)
    }

    /// Whether it is on the opponent's screen.
    pub(super) fn is_attended(&self, links: &Links) -> bool {
        let mut peers = self.seating.seated().iter().filter_map(|player| links.peers().get(player));
        peers.any(|peer| peer.presence.watching == Some(self.table.terms().id))
    }

    pub(super) fn misses_opponent(&self, links: &Links) -> bool {
        self.is_watched() && !self.table.is_settled() && !self.is_attended(links)
    }

    /// Whether it has been on the screen, and there is more to tell the opponent.
    pub(super) fn is_pending(&self) -> bool {
        self.screen.shown && !self.table.is_settled()
    }

    pub(super) fn awaits_us(&self, links: &Links) -> bool {
        // The program may have been killed before it could show how the game ended.
        let unseen = !self.screen.shown && self.table.game().verdict() != Some(Verdict::Abandoned);
        !self.is_watched() && self.is_attended(links) && (self.table.is_running() || unseen)
    }

    /// A closed game stays while the opponent may speak of it, or it is still to be saved.
    pub(super) fn is_needed(&self) -> bool {
        let to_save = self.changed || self.unsaved;
        !self.table.is_closed() || self.peer().is_some() || self.is_watched() || to_save
    }

    pub(super) fn opponent(&self, links: &Links, roster: &Roster, now: Duration) -> Opponent {
        let peer = self.peer().and_then(|player| links.peers().get(&player));
        let absence = now.saturating_sub(self.screen.opponent_absent_since.unwrap_or(now));
        Opponent {
            name: roster.name_of(self.table.terms().opponent),
            whereabouts: match peer {
                Some(_) if absence < TIME_TO_SIT_DOWN => Whereabouts::Here,
                Some(_) => Whereabouts::Elsewhere,
                None if self.seating.denier().is_some() => Whereabouts::WithoutTheGame,
                None if self.said_bye => Whereabouts::Away,
                None => Whereabouts::Unreachable,
            },
            long_gone: absence >= LONG_ABSENCE,
            in_step: peer.is_some() && !self.table.is_behind(),
            resumed: self.screen.resumed,
            safety_code: peer.and_then(|peer| peer.links.last()).map(|link| link.safety_code),
            address: self.peer().and_then(|player| roster.address_to_show(links, player)),
        }
    }

    pub(super) fn show(&mut self, resumed: bool) {
        self.screen = Screen { watched: true, shown: true, resumed, opponent_absent_since: None };
        self.update(|table| table.set_unseen(false));
    }

    pub(super) fn hide(&mut self) {
        self.screen.watched = false;
    }

    pub(super) fn seat(&mut self, links: &mut Links, player: PlayerId) {
        self.said_bye = false;
        self.seating.seat(player);
        links.keep(player);
        links.send(player, self.table.sync());
    }

    pub(super) fn take_bye(&mut self, from: PlayerId) {
        self.said_bye |= self.seats(from);
    }

    pub(super) fn act(&mut self, links: &mut Links, acts: &[Act], secret: &Secret) {
        self.screen.resumed = false;
        self.change(links, |table| table.act(acts, secret));
        // Once our player has ended the game, the same answer settles it.
        if let Some(denier) = self.seating.denier().filter(|_| !self.table.is_running()) {
            links.send(denier, self.table.sync());
        }
    }

    /// Takes a message from a program with the opponent's key.
    pub(super) fn receive(
        &mut self,
        links: &mut Links,
        from: PlayerId,
        message: &Message,
        secret: &Secret,
    ) {
        let knows_endings = links.peers().get(&from).is_some_and(|peer| peer.has(ENDINGS));
        match message {
            Message::Clock { .. } if self.peer() != Some(from) => return,
            Message::Sync { .. } if !self.seats(from) => self.seat(links, from),
            _ => {}
        }
        let (game, length) = (self.table.terms().id, self.table.len());
        let replies = match *message {
            Message::Stop { reason, .. } => Err(reason),
            _ => self
                .update(|table| table.receive(message, knows_endings, secret))
                .inspect_err(|&reason| links.send(from, Message::Stop { game, reason })),
        };
        match replies {
            Ok(replies) => {
                replies.into_iter().for_each(|reply| links.send(from, reply));
                // Whoever adds to the log is the one who plays.
                if let Some(entries) = self.table.part(length) {
                    self.seating.trust(from);
                    self.tell(links, Some(from), &entries);
                }
            }
            Err(reason) if self.seating.take_stop(from, &self.table) => {
                self.update(|table| table.stop(reason));
            }
            Err(_) => {}
        }
    }

    fn tell(&self, links: &mut Links, but: Option<PlayerId>, message: &Message) {
        for &player in self.seating.seated().iter().filter(|&&player| Some(player) != but) {
            links.send(player, message.clone());
        }
    }

    /// Changes the table of our own accord, and tells the opponent.
    pub(super) fn change(
        &mut self,
        links: &mut Links,
        change: impl FnOnce(&mut Table) -> Vec<Message>,
    ) {
        self.update(change).iter().for_each(|message| self.tell(links, None, message));
    }

    /// Every change to the table comes through here, to be saved.
    pub(super) fn update<T>(&mut self, change: impl FnOnce(&mut Table) -> T) -> T {
        let (before, verdict) = (self.table.fingerprint(), self.table.game().verdict());
        let outcome = change(&mut self.table);
        if self.table.game().verdict() != verdict {
            self.table.set_unseen(!self.is_watched());
            self.new_verdict = true;
        }
        self.changed |= self.table.fingerprint() != before;
        outcome
    }

    pub(super) fn review(&mut self, links: &Links, now: Duration) {
        self.seating.review(links, self.table.terms().opponent);
        let linked = self.peer().is_some();
        self.update(|table| table.set_linked(linked));
        let absent = links.online().is_some() && self.misses_opponent(links);
        let since = &mut self.screen.opponent_absent_since;
        *since = absent.then(|| since.unwrap_or(now));
    }

    /// Notes a new result under the friend, and says whether the table must be saved.
    pub(super) fn take_changes(&mut self, roster: &mut Roster) -> bool {
        if mem::take(&mut self.new_verdict) {
            let last = LastGame { game: self.table.terms().id, score: self.table.score() };
            roster.note_last_game(self.table.terms().opponent, last);
        }
        mem::take(&mut self.changed)
    }

    /// The opponent hears when a log that we could not store is stored after all.
    pub(super) fn set_unsaved(&mut self, links: &mut Links, unsaved: bool) {
        if mem::replace(&mut self.unsaved, unsaved) && !unsaved {
            self.tell(links, None, &self.table.sync());
        }
    }
}
