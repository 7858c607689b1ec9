//! Where the opponent of each game is.

use std::net::SocketAddr;
use std::time::Duration;

use ataxx_game::Verdict;
use serde::Serialize;
use ts_rs::TS;

use super::Sitting;
use crate::{Name, Node, Table};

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

impl Node {
    pub fn opponents_name(&self, table: &Table) -> Name {
        let key = table.terms().opponent;
        self.friends.get(&key).map_or_else(|| Name::generated(key), |friend| friend.name.clone())
    }

    pub fn opponent(&self) -> Option<Opponent> {
        let sitting = self.watched_sitting()?;
        let peer = sitting.seating.peer().and_then(|player| self.peers.get(&player));
        let absence = sitting.absent_since.map_or(Duration::ZERO, |at| self.now.saturating_sub(at));
        let link = peer.and_then(|peer| peer.link()).map(|(_, info)| info);
        Some(Opponent {
            name: self.opponents_name(&sitting.table),
            whereabouts: match peer {
                Some(_) if absence < TIME_TO_SIT_DOWN => Whereabouts::Here,
                Some(_) => Whereabouts::Elsewhere,
                None if sitting.seating.is_denied() => Whereabouts::WithoutTheGame,
                None if sitting.seating.said_bye => Whereabouts::Away,
                None => Whereabouts::Unreachable,
            },
            long_gone: absence >= LONG_ABSENCE,
            in_step: peer.is_some() && !sitting.table.is_behind(),
            resumed: sitting.resumed,
            safety_code: link.map(|info| info.safety_code),
            address: sitting.seating.peer().and_then(|player| self.address_to_show(player)),
        })
    }

    /// A game that is not on our screen, at which the opponent sits and waits.
    pub fn awaited(&self) -> Option<&Table> {
        let awaits_us = |sitting: &&Sitting| {
            // The program may have been killed before it could show how the game ended.
            let unseen =
                !sitting.shown && sitting.table.game().verdict() != Some(Verdict::Abandoned);
            self.watching != Some(sitting.table.terms().id)
                && self.is_attended(sitting)
                && (sitting.table.is_running() || unseen)
        };
        self.sittings.values().filter(awaits_us).max_by_key(|s| s.age).map(|s| &s.table)
    }

    /// A game off the screen in which a clock runs: ours, if there is one.
    pub fn ticking(&self) -> Option<&Table> {
        let aside = self.sittings.iter().filter(|&(&game, _)| self.watching != Some(game));
        let timed = aside.filter_map(|(_, s)| Some((s, s.table.game().running_clock()?)));
        timed.max_by_key(|&(s, side)| (side == s.table.terms().side, s.age)).map(|(s, _)| &s.table)
    }

    /// A game whose end the player has not seen.
    pub fn ended_meanwhile(&self) -> Option<&Table> {
        self.sittings
            .values()
            .filter(|s| s.table.is_unseen())
            .max_by_key(|s| s.age)
            .map(|s| &s.table)
    }

    fn is_attended(&self, sitting: &Sitting) -> bool {
        let mut peers = sitting.seating.seated().iter().filter_map(|player| self.peers.get(player));
        peers.any(|peer| peer.presence.watching == Some(sitting.table.terms().id))
    }

    /// Someone who opens the list while the opponent is gone is free for another game.
    pub(in crate::node) fn is_busy(&self) -> bool {
        let sitting = self.watched_sitting();
        sitting.is_some_and(|s| s.table.is_running() && (self.is_attended(s) || !self.is_looking()))
    }

    pub(in crate::node) fn misses_opponent(&self) -> bool {
        let sitting = self.watched_sitting();
        sitting.is_some_and(|sitting| !sitting.table.is_settled() && !self.is_attended(sitting))
    }

    /// The addresses of the opponents without a link: of the game on the screen, or of the others
    /// that were there.
    pub(in crate::node) fn missing_opponents(&self, on_screen: bool) -> Vec<SocketAddr> {
        let missing = self.sittings.iter().filter(|&(&game, sitting)| {
            let watched = self.watching == Some(game);
            let open = sitting.shown && !sitting.table.is_settled();
            sitting.seating.peer().is_none()
                && if on_screen { watched && open } else { watched || open }
        });
        missing.flat_map(|(_, s)| self.friends_addresses(s.table.terms().opponent)).collect()
    }
}
