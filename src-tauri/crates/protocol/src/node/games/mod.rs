//! Which peer sits at which table, and which table is on the screen.

mod opponent;

use std::time::Duration;

pub use opponent::{Opponent, Whereabouts};

use super::{Effect, Node, Proposal};
use crate::{Act, Fault, Key, MatchId, Message, PlayerId, Score, Table, Terms};

pub(super) struct Sitting {
    table: Table,
    /// Later games have higher numbers.
    age: u64,
    /// The linked program that has this game.
    peer: Option<PlayerId>,
    /// Whether it has been on the screen since this program started.
    shown: bool,
    /// It ended while it was not on the screen, and has not been there since.
    is_news: bool,
    said_bye: bool,
    absent_since: Option<Duration>,
}

impl Sitting {
    pub(super) fn new(table: Table, age: u64) -> Self {
        Self {
            table,
            age,
            peer: None,
            shown: false,
            is_news: false,
            said_bye: false,
            absent_since: None,
        }
    }
}

impl Node {
    pub fn tables(&self) -> impl Iterator<Item = &Table> {
        self.sittings.values().map(|sitting| &sitting.table)
    }

    pub fn table(&self, game: MatchId) -> Option<&Table> {
        self.sittings.get(&game).map(|sitting| &sitting.table)
    }

    /// The game, if this player is its opponent. To anyone else it does not exist.
    pub(super) fn table_with(&self, key: Key, game: MatchId) -> Option<&Table> {
        self.table(game).filter(|table| table.terms().opponent == key)
    }

    /// The game on the screen.
    pub fn watched(&self) -> Option<&Table> {
        self.watched_sitting().map(|sitting| &sitting.table)
    }

    fn watched_sitting(&self) -> Option<&Sitting> {
        self.sittings.get(&self.watching?)
    }

    pub(super) fn unfinished_with(&self, key: Key) -> Option<MatchId> {
        let running = self.sittings_with(key).filter(|sitting| sitting.table.is_running());
        running.max_by_key(|sitting| sitting.age).map(|sitting| sitting.table.terms().id)
    }

    /// The game that a call to this player should go back to, rather than begin a new one.
    pub(super) fn game_to_resume(&self, player: PlayerId) -> Option<MatchId> {
        let awaited = self.awaited().map(|table| table.terms().id);
        let theirs = self.sittings.iter().filter(|(_, sitting)| sitting.peer == Some(player));
        let resumable = theirs.filter(|&(&game, s)| s.table.is_running() || awaited == Some(game));
        resumable.max_by_key(|(_, sitting)| sitting.age).map(|(&game, _)| game)
    }

    pub(super) fn has_business_with(&self, key: Key) -> bool {
        self.sittings_with(key).any(|sitting| !sitting.table.is_settled())
    }

    pub(super) fn peer_at(&self, game: MatchId) -> Option<PlayerId> {
        self.sittings.get(&game)?.peer
    }

    fn sittings_with(&self, key: Key) -> impl Iterator<Item = &Sitting> {
        self.sittings.values().filter(move |sitting| sitting.table.terms().opponent == key)
    }

    pub(super) fn watch(&mut self, game: Option<MatchId>) {
        self.watching = game.filter(|game| self.sittings.contains_key(game));
        if let Some(sitting) = game.and_then(|game| self.sittings.get_mut(&game)) {
            (sitting.shown, sitting.is_news, sitting.absent_since) = (true, false, None);
            self.looking_since = None;
            self.cancel();
        }
    }

    /// Begins a game with a linked player, and puts it on the screen.
    pub(super) fn begin(&mut self, with: PlayerId, proposal: Proposal, after: Option<MatchId>) {
        let Some(opponent) = self.peers.get(&with).map(|peer| peer.key) else { return };
        let before = after.and_then(|game| self.table_with(opponent, game));
        let (Proposal { id, start, extras, side }, seat) = (proposal, self.profile.seat);
        let score = before.map_or_else(Score::default, Table::score);
        let table = Table::new(Terms { id, start, extras, opponent, side, seat, score });
        let age = self.sittings.values().map(|sitting| sitting.age + 1).max().unwrap_or(0);
        self.sittings.insert(id, Sitting::new(table, age));
        self.effects.push(Effect::SaveTable(id));
        self.befriend(with);
        self.seat(with, id);
        self.watch(Some(id));
    }

    fn seat(&mut self, player: PlayerId, game: MatchId) {
        let Some(sitting) = self.sittings.get_mut(&game) else { return };
        sitting.said_bye = false;
        let (sync, before) = (sitting.table.sync(), sitting.peer.replace(player));
        self.keep_link(player);
        self.send(player, sync);
        // The opponent's app has started again, so its earlier link is dead.
        before.into_iter().for_each(|before| self.close_peer(before));
    }

    fn keep_link(&mut self, player: PlayerId) {
        let link = self.peers.get(&player).and_then(|peer| peer.link());
        self.effects.extend(link.map(|(link, _)| Effect::Keep(link)));
    }

    pub(super) fn repeat_games(&mut self, to: PlayerId) {
        let Some(key) = self.peers.get(&to).map(|peer| peer.key) else { return };
        if self.sittings.values().any(|sitting| sitting.peer == Some(to)) {
            self.keep_link(to);
        }
        let syncs: Vec<_> = self.sittings_with(key).map(|sitting| sitting.table.sync()).collect();
        syncs.into_iter().for_each(|sync| self.send(to, sync));
    }

    pub(super) fn take_game_message(&mut self, from: PlayerId, game: MatchId, message: &Message) {
        let is_sync = matches!(message, Message::Sync { .. });
        if is_sync {
            self.take_acceptance(from, game);
        }
        if self.peers.get(&from).and_then(|peer| self.table_with(peer.key, game)).is_none() {
            self.effects.extend(is_sync.then_some(Effect::Stray(from, game)));
            return;
        }
        if is_sync && self.peer_at(game) != Some(from) {
            self.seat(from, game);
        }
        // Another program with the opponent's key has no say while the opponent is here.
        if self.peer_at(game).is_none_or(|player| player == from) {
            let secret = self.profile.secret;
            self.change(game, Some(from), |table| table.receive(message, &secret));
        }
    }

    pub(super) fn act(&mut self, acts: &[Act]) {
        if let Some(game) = self.watching {
            let secret = self.profile.secret;
            self.change(game, self.peer_at(game), |table| table.act(acts, &secret));
        }
    }

    pub fn runs_a_clock(&self) -> bool {
        self.tables().any(|table| table.game().running_clock().is_some())
    }

    /// Also of the games that are not on the screen: leaving one must not stop its clock.
    pub(super) fn run_clocks(&mut self, passed: Duration) {
        let mut lost = Vec::new();
        for (&game, sitting) in &mut self.sittings {
            sitting.table.pass_time(passed);
            lost.extend(sitting.table.out_of_time().map(|act| (game, act)));
        }
        for (game, act) in lost {
            let secret = self.profile.secret;
            self.change(game, self.peer_at(game), |table| table.act(&[act], &secret));
        }
    }

    fn change(
        &mut self,
        game: MatchId,
        tell: Option<PlayerId>,
        change: impl FnOnce(&mut Table) -> Vec<Message>,
    ) {
        let Some(Sitting { table, is_news, .. }) = self.sittings.get_mut(&game) else { return };
        let (before, was_running) = (table.fingerprint(), table.is_running());
        let messages = change(table);
        *is_news |= was_running && !table.is_running() && self.watching != Some(game);
        if table.fingerprint() != before {
            self.effects.push(Effect::SaveTable(game));
        }
        if let Some(player) = tell {
            messages.into_iter().for_each(|message| self.send(player, message));
        }
    }

    pub(super) fn disown(&mut self, player: PlayerId, game: MatchId) {
        self.send(player, Message::Stop { game, reason: Fault::Unknown });
    }

    pub(super) fn note_leaving(&mut self, player: PlayerId) {
        for sitting in self.sittings.values_mut().filter(|sitting| sitting.peer == Some(player)) {
            sitting.said_bye = true;
        }
    }

    pub(super) fn review_games(&mut self) {
        let mut deserted = Vec::new();
        for sitting in self.sittings.values_mut() {
            if sitting.peer.take_if(|player| !self.peers.contains_key(player)).is_some() {
                deserted.push(sitting.table.terms().opponent);
            }
            let before = sitting.table.fingerprint();
            sitting.table.set_linked(sitting.peer.is_some());
            if sitting.table.fingerprint() != before {
                self.effects.push(Effect::SaveTable(sitting.table.terms().id));
            }
        }
        // Another program with that key had no say until now.
        let heirs = self.peers.iter().filter(|(_, peer)| deserted.contains(&peer.key));
        for player in heirs.map(|(&player, _)| player).collect::<Vec<_>>() {
            self.repeat_games(player);
        }
        // A settled game stays while it could have a rematch, or is still to be shown or saved.
        self.sittings.retain(|&game, sitting| {
            !sitting.table.is_settled()
                || sitting.peer.is_some()
                || sitting.is_news
                || self.watching == Some(game)
                || self.effects.contains(&Effect::SaveTable(game))
        });
        let (absent, now) = (self.online.is_some() && self.misses_opponent(), self.now);
        if let Some(sitting) = self.watching.and_then(|game| self.sittings.get_mut(&game)) {
            sitting.absent_since = absent.then(|| sitting.absent_since.unwrap_or(now));
        }
    }
}
