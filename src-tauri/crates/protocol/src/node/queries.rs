//! What a node tells its owner. Nothing here changes it.

use std::collections::BTreeSet;
use std::net::{IpAddr, SocketAddr};

use super::open_game::OpenGame;
use super::{Friend, Incoming, Node, Opponent, Outgoing, Player};
use crate::{Advert, Key, MatchId, Name, Table, Versions};

impl Node {
    pub fn key(&self) -> Key {
        self.profile.key
    }

    pub fn name(&self) -> &Name {
        &self.profile.name
    }

    pub fn is_looking(&self) -> bool {
        self.lobby.is_looking()
    }

    pub fn players(&self) -> Vec<Player> {
        self.lobby.players()
    }

    pub fn friend(&self, key: Key) -> Option<&Friend> {
        self.lobby.roster.friends().get(&key)
    }

    pub fn is_a_friend_here(&self) -> bool {
        self.lobby.links.peers().values().any(|peer| self.lobby.roster.is_friend(peer.key))
    }

    pub fn incoming(&self) -> Option<&Incoming> {
        self.inbox.incoming()
    }

    pub fn outgoing(&self) -> Option<&Outgoing> {
        self.outgoing.as_ref()
    }

    pub fn tables(&self) -> impl Iterator<Item = &Table> {
        self.lobby.games.iter().map(OpenGame::table)
    }

    pub fn table(&self, game: MatchId) -> Option<&Table> {
        self.lobby.games.table(game)
    }

    /// The game on the screen.
    pub fn watched(&self) -> Option<&Table> {
        self.lobby.games.watched().map(OpenGame::table)
    }

    pub fn opponent(&self) -> Option<Opponent> {
        let lobby = &self.lobby;
        Some(lobby.games.watched()?.opponent(&lobby.links, &lobby.roster, lobby.now))
    }

    pub fn opponents_name(&self, table: &Table) -> Name {
        self.lobby.roster.name_of(table.terms().opponent)
    }

    /// A game that is not on our screen, at which the opponent sits and waits.
    pub fn awaited(&self) -> Option<&Table> {
        self.lobby.games.latest(|game| game.awaits_us(&self.lobby.links))
    }

    /// A game off the screen in which a clock runs: ours, if there is one.
    pub fn ticking(&self) -> Option<&Table> {
        let clock = |it: &OpenGame| it.table().game().running_clock().filter(|_| !it.is_watched());
        let ours = self.lobby.games.latest(|game| clock(game) == Some(game.table().terms().side));
        ours.or_else(|| self.lobby.games.latest(|game| clock(game).is_some()))
    }

    /// A game whose end the player has not seen.
    pub fn ended_meanwhile(&self) -> Option<&Table> {
        self.lobby.games.latest(|game| game.table().is_unseen())
    }

    pub fn runs_a_clock(&self) -> bool {
        self.lobby.games.runs_a_clock()
    }

    /// Whether something can fall due within a second. Otherwise a tick every few is enough.
    pub fn needs_ticks(&self) -> bool {
        let greets = self.lobby.links.greetings() > 0;
        self.is_searching() || self.incoming().is_some() || greets || self.runs_a_clock()
    }

    /// What discovery should say of us.
    pub fn advert(&self) -> Option<Advert> {
        let online = self.lobby.links.online()?;
        let name = self.meets_strangers().then(|| self.profile.name.clone());
        let busy = name.is_some() && self.lobby.is_busy();
        Some(Advert { id: online.id, name, versions: Versions::OURS, busy, port: online.port })
    }

    /// Who may be at this address, the likeliest first. A handshake can ask for only so many, so
    /// the others take turns.
    pub fn expected_at(&self, address: SocketAddr) -> Vec<Key> {
        let mut keys = Vec::from_iter(self.audience().known);
        let turn = self.dialler.turn().checked_rem(keys.len()).unwrap_or(0);
        keys.rotate_left(turn);
        let invitee = self.pending().and_then(|outgoing| outgoing.invitees_key(&self.lobby));
        keys.sort_by_key(|&key| {
            let awaited = invitee == Some(key) || self.lobby.games.has_unsettled_with(key);
            (self.lobby.roster.friends_addresses(key).all(|known| known != address), !awaited)
        });
        keys
    }

    /// Where the opponents of unsettled games were last seen.
    pub fn opponents_hosts(&self) -> BTreeSet<IpAddr> {
        let keys = self.tables().filter(|it| !it.is_settled()).map(|table| table.terms().opponent);
        keys.flat_map(|key| self.lobby.roster.friends_addresses(key)).map(|it| it.ip()).collect()
    }
}
