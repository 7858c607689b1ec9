//! Which peer sits at which table, and which table is on the screen.

mod opponent;
mod seating;

use std::collections::BTreeSet;
use std::mem;
use std::time::Duration;

pub use opponent::{Opponent, Whereabouts};
use seating::Seating;

use super::links::SILENCE;
use super::{Effect, LastGame, Node, Proposal};
use crate::{Act, Key, MatchId, Message, PlayerId, Score, Table, Terms};

pub(super) struct Sitting {
    table: Table,
    /// Later games have higher numbers.
    age: u64,
    seating: Seating,
    /// Whether it has been on the screen since this program started.
    shown: bool,
    /// It came on the screen in place of the new game that was asked for.
    resumed: bool,
    /// The last try to store it failed.
    unsaved: bool,
    absent_since: Option<Duration>,
}

impl Sitting {
    pub(super) fn new(table: Table, age: u64) -> Self {
        let seating = Seating::default();
        Self {
            table,
            age,
            seating,
            shown: false,
            resumed: false,
            unsaved: false,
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
        let theirs = self.sittings.iter().filter(|(_, sitting)| sitting.seating.has(player));
        let resumable = theirs.filter(|&(&game, s)| s.table.is_running() || awaited == Some(game));
        resumable.max_by_key(|(_, sitting)| sitting.age).map(|(&game, _)| game)
    }

    pub(super) fn has_business_with(&self, key: Key) -> bool {
        self.sittings_with(key).any(|sitting| !sitting.table.is_settled())
    }

    pub(super) fn peer_at(&self, game: MatchId) -> Option<PlayerId> {
        self.sittings.get(&game)?.seating.peer()
    }

    fn sittings_with(&self, key: Key) -> impl Iterator<Item = &Sitting> {
        self.sittings.values().filter(move |sitting| sitting.table.terms().opponent == key)
    }

    pub(super) fn watch(&mut self, game: Option<MatchId>) {
        self.watching = game.filter(|game| self.sittings.contains_key(game));
        if let Some(sitting) = game.and_then(|game| self.sittings.get_mut(&game)) {
            (sitting.shown, sitting.resumed, sitting.absent_since) = (true, false, None);
            self.looking_since = None;
            self.cancel();
        }
        game.into_iter().for_each(|game| self.note_seen(game));
    }

    pub(super) fn resume(&mut self, game: MatchId) {
        self.watch(Some(game));
        self.sittings.entry(game).and_modify(|sitting| sitting.resumed = true);
    }

    pub(super) fn note_seen(&mut self, game: MatchId) {
        self.update(game, |table| table.set_unseen(false));
    }

    /// The score to carry into a rematch of this game. Its table may be long put away.
    pub(super) fn score_after(&self, opponent: Key, game: MatchId) -> Option<Score> {
        let remembered = self.friends.get(&opponent).and_then(|friend| friend.last);
        let remembered = remembered.filter(|last| last.game == game).map(|last| last.score);
        self.table_with(opponent, game).map(Table::score).or(remembered)
    }

    /// Begins a game with a linked player, and puts it on the screen.
    pub(super) fn begin(&mut self, with: PlayerId, proposal: Proposal, after: Option<MatchId>) {
        let Some(opponent) = self.peers.get(&with).map(|peer| peer.key) else { return };
        let (Proposal { id, start, extras, side }, seat) = (proposal, self.profile.seat);
        let score = after.and_then(|game| self.score_after(opponent, game)).unwrap_or_default();
        let table = Table::new(Terms { id, start, extras, opponent, side, seat, score });
        let age = self.sittings.values().map(|sitting| sitting.age + 1).max().unwrap_or(0);
        self.sittings.insert(id, Sitting::new(table, age));
        self.effects.push(Effect::SaveTable(id));
        self.befriend(with);
        self.seat(with, id);
        self.watch(Some(id));
    }

    pub(super) fn act(&mut self, acts: &[Act]) {
        if let Some(game) = self.watching {
            let secret = self.profile.secret;
            self.sittings.entry(game).and_modify(|sitting| sitting.resumed = false);
            self.change(game, |table| table.act(acts, &secret));
            self.ask_denier_again(game);
        }
    }

    pub fn runs_a_clock(&self) -> bool {
        self.tables().any(|table| table.game().running_clock().is_some())
    }

    /// Also of the games that are not on the screen: leaving one must not stop its clock.
    pub(super) fn run_clocks(&mut self, passed: Duration) {
        if !self.runs_a_clock() {
            return;
        }
        // Ticks are frequent while a clock runs. So this program was frozen, and its peers gave up.
        let frozen = passed > SILENCE;
        if frozen {
            Vec::from_iter(self.peers.keys().copied())
                .into_iter()
                .for_each(|it| self.close_peer(it));
        }
        let pass =
            if frozen || self.online.is_none() { Table::miss_time } else { Table::pass_time };
        let secret = self.profile.secret;
        for game in Vec::from_iter(self.sittings.keys().copied()) {
            self.change(game, |table| {
                pass(table, passed);
                table.out_of_time().map(|act| table.act(&[act], &secret)).unwrap_or_default()
            });
        }
    }

    /// Changes a table of our own accord, and tells the opponent.
    pub(super) fn change(
        &mut self,
        game: MatchId,
        change: impl FnOnce(&mut Table) -> Vec<Message>,
    ) {
        for message in self.update(game, change).unwrap_or_default() {
            self.tell_table(game, None, &message);
        }
    }

    /// Every change to a table comes through here, to be saved.
    fn update<T>(&mut self, game: MatchId, change: impl FnOnce(&mut Table) -> T) -> Option<T> {
        let table = &mut self.sittings.get_mut(&game)?.table;
        let (before, verdict) = (table.fingerprint(), table.game().verdict());
        let outcome = change(table);
        if table.game().verdict() != verdict {
            table.set_unseen(self.watching != Some(game));
            if let Some(friend) = self.friends.get_mut(&table.terms().opponent) {
                friend.last = Some(LastGame { game, score: table.score() });
                self.effects.push(Effect::SaveFriend(table.terms().opponent));
            }
        }
        if table.fingerprint() != before {
            self.effects.push(Effect::SaveTable(game));
        }
        Some(outcome)
    }

    /// Due after each [`Self::handle`], once its saves have been tried. `unsaved` are the games that
    /// are still not stored. Play goes on, but the opponent keeps the game until we can confirm it.
    pub fn after_saving(
        &mut self,
        unsaved: &BTreeSet<MatchId>,
        mut effects: Vec<Effect>,
    ) -> Vec<Effect> {
        let mut stored = Vec::new();
        for (&game, sitting) in &mut self.sittings {
            if mem::replace(&mut sitting.unsaved, unsaved.contains(&game)) && !sitting.unsaved {
                stored.push((game, sitting.table.sync()));
            }
        }
        effects.retain_mut(|effect| match effect {
            Effect::Send(
                link,
                Message::Sync { game, unsaved: flag, .. }
                | Message::Entries { game, unsaved: flag, .. },
            ) if unsaved.contains(game) => {
                *flag = true;
                // Anyone else would take the end as confirmed, and let the game go.
                let peer = self.player_on(*link).and_then(|player| self.peers.get(&player));
                peer.is_some_and(|peer| peer.knows_endings)
                    || !self.table(*game).is_some_and(Table::is_over)
            }
            _ => true,
        });
        for (game, sync) in stored {
            self.tell_table(game, None, &sync);
        }
        effects.append(&mut self.effects);
        effects
    }

    pub(super) fn review_games(&mut self) {
        for game in Vec::from_iter(self.sittings.keys().copied()) {
            self.review_seating(game);
            let linked = self.peer_at(game).is_some();
            if self.table(game).is_some_and(|table| table.is_linked() != linked) {
                self.update(game, |table| table.set_linked(linked));
            }
        }
        // A closed game stays while the opponent may speak of it, or it is still to be saved.
        self.sittings.retain(|&game, sitting| {
            !sitting.table.is_closed()
                || sitting.seating.peer().is_some()
                || sitting.unsaved
                || self.watching == Some(game)
                || self.effects.contains(&Effect::SaveTable(game))
        });
        let (absent, now) = (self.online.is_some() && self.misses_opponent(), self.now);
        if let Some(sitting) = self.watching.and_then(|game| self.sittings.get_mut(&game)) {
            sitting.absent_since = absent.then(|| sitting.absent_since.unwrap_or(now));
        }
    }
}
