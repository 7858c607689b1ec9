//! The games that are open, of which at most one is on the screen.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::io::Effect;
use super::links::{Links, SILENCE};
use super::open_game::OpenGame;
use super::roster::Roster;
use crate::message::ENDINGS;
use crate::{Key, MatchId, Message, PlayerId, Secret, Table};

pub(super) struct Games(BTreeMap<MatchId, OpenGame>);

impl Games {
    /// The oldest first.
    pub(super) fn new(tables: Vec<Table>) -> Self {
        let open = |(age, table): (_, Table)| (table.terms().id, OpenGame::new(table, age, false));
        Self((0..).zip(tables).map(open).collect())
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &OpenGame> {
        self.0.values()
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut OpenGame> {
        self.0.values_mut()
    }

    pub(super) fn get_mut(&mut self, game: MatchId) -> Option<&mut OpenGame> {
        self.0.get_mut(&game)
    }

    pub(super) fn table(&self, game: MatchId) -> Option<&Table> {
        self.0.get(&game).map(OpenGame::table)
    }

    pub(super) fn watched(&self) -> Option<&OpenGame> {
        self.iter().find(|game| game.is_watched())
    }

    pub(super) fn latest(&self, fits: impl Fn(&OpenGame) -> bool) -> Option<&Table> {
        self.iter().filter(|game| fits(game)).max_by_key(|game| game.age).map(OpenGame::table)
    }

    pub(super) fn unfinished_with(&self, key: Key) -> Option<MatchId> {
        let running = |table: &Table| table.terms().opponent == key && table.is_running();
        self.latest(|game| running(game.table())).map(|table| table.terms().id)
    }

    pub(super) fn has_unsettled_with(&self, key: Key) -> bool {
        self.tables_with(key).any(|table| !table.is_settled())
    }

    pub(super) fn tables_with(&self, key: Key) -> impl Iterator<Item = &Table> {
        self.iter().map(OpenGame::table).filter(move |table| table.terms().opponent == key)
    }

    /// The game that a call to this player should go back to, rather than begin a new one.
    pub(super) fn to_resume(&self, links: &Links, player: PlayerId) -> Option<MatchId> {
        let awaited = self.latest(|game| game.awaits_us(links)).map(|table| table.terms().id);
        let resumable = |table: &Table| table.is_running() || awaited == Some(table.terms().id);
        self.latest(|game| game.seats(player) && resumable(game.table())).map(|it| it.terms().id)
    }

    pub(super) fn runs_a_clock(&self) -> bool {
        self.iter().any(|game| game.table().game().running_clock().is_some())
    }

    pub(super) fn add(&mut self, table: Table) -> &mut OpenGame {
        let age = self.iter().map(|game| game.age + 1).max().unwrap_or(0);
        self.0.entry(table.terms().id).insert_entry(OpenGame::new(table, age, true)).into_mut()
    }

    pub(super) fn update(&mut self, game: MatchId, change: impl FnOnce(&mut Table)) {
        self.0.entry(game).and_modify(|game| game.update(change));
    }

    pub(super) fn forget(&mut self, game: MatchId) {
        self.0.retain(|&id, open| id != game || open.is_watched() || !open.table().is_settled());
    }

    /// Also of the games that are not on the screen: leaving one must not stop its clock.
    pub(super) fn run_clocks(&mut self, links: &mut Links, passed: Duration, secret: &Secret) {
        // Ticks are frequent while a clock runs. So this program was frozen, and its peers gave up.
        let frozen = passed > SILENCE;
        while let Some((&player, _)) = links.peers().first_key_value().filter(|_| frozen) {
            links.close_peer(player);
        }
        let missed = frozen || links.online().is_none();
        for game in self.iter_mut() {
            game.change(links, |table| table.run_clock(passed, missed, secret));
        }
    }

    pub(super) fn review(&mut self, links: &Links, now: Duration) {
        self.iter_mut().for_each(|game| game.review(links, now));
        self.0.retain(|_, game| game.is_needed());
    }

    pub(super) fn take_saves(&mut self, roster: &mut Roster) -> Vec<Effect> {
        let save = |(&id, game): (_, &mut OpenGame)| game.take_changes(roster).then_some(id);
        self.0.iter_mut().filter_map(save).map(Effect::SaveTable).collect()
    }

    /// Marks the messages about games that are not stored, or holds them back.
    pub(super) fn after_saving(
        &mut self,
        links: &mut Links,
        unsaved: &BTreeSet<MatchId>,
        effects: &mut Vec<Effect>,
    ) {
        effects.retain_mut(|effect| match effect {
            Effect::Send(
                link,
                Message::Sync { game, unsaved: flag, .. }
                | Message::Entries { game, unsaved: flag, .. },
            ) if unsaved.contains(game) => {
                *flag = true;
                // Anyone else would take the end as confirmed, and let the game go.
                let peer = links.player_on(*link).and_then(|player| links.peers().get(&player));
                peer.is_some_and(|peer| peer.has(ENDINGS))
                    || !self.table(*game).is_some_and(Table::is_over)
            }
            _ => true,
        });
        self.0.iter_mut().for_each(|(id, game)| game.set_unsaved(links, unsaved.contains(id)));
        effects.extend(links.take_effects());
    }
}
