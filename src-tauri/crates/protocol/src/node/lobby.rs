//! Who is there and what is being played: all that inviting and dialling go by.

use std::collections::BTreeSet;
use std::time::Duration;

use super::games::Games;
use super::io::Proposal;
use super::links::Links;
use super::roster::{Player, Roster};
use crate::{Key, MatchId, PlayerId, Score, Table};

pub(super) struct Lobby {
    pub(super) now: Duration,
    /// Since when the list of players is open.
    pub(super) looking_since: Option<Duration>,
    /// Strangers who may link and invite us though the list is closed.
    pub(super) introduced: BTreeSet<Key>,
    pub(super) links: Links,
    pub(super) roster: Roster,
    pub(super) games: Games,
}

/// An invitation between us and a linked player, whoever made it.
#[derive(Clone, Copy)]
pub(super) struct Invitation {
    pub(super) with: PlayerId,
    pub(super) proposal: Proposal,
    /// The game that this is a rematch of.
    pub(super) after: Option<MatchId>,
}

impl Lobby {
    pub(super) fn is_looking(&self) -> bool {
        self.looking_since.is_some()
    }

    pub(super) fn players(&self) -> Vec<Player> {
        self.roster.players(&self.links, |key| self.games.unfinished_with(key))
    }

    /// Someone who opens the list while the opponent is gone is free for another game.
    pub(super) fn is_busy(&self) -> bool {
        let running = self.games.watched().filter(|game| game.table().is_running());
        running.is_some_and(|game| game.is_attended(&self.links) || !self.is_looking())
    }

    /// The score to carry into a rematch of this game. Its table may be long put away.
    pub(super) fn score_after(&self, opponent: Key, game: MatchId) -> Option<Score> {
        let remembered = self.roster.friends().get(&opponent).and_then(|friend| friend.last);
        let remembered = remembered.filter(|last| last.game == game).map(|last| last.score);
        let table = self.games.tables_with(opponent).find(|table| table.terms().id == game);
        table.map(Table::score).or(remembered)
    }
}
