//! Which programs speak for the opponent at a table. A data folder may have been copied, so more
//! than one can have the opponent's key, with the game, with an old state of it, or without it.

use std::collections::VecDeque;

use super::links::Links;
use crate::{Key, PlayerId, Table};

const MAX_TWINS: usize = 16;

#[derive(Default)]
pub(super) struct Seating {
    /// The linked programs that have the game, twins last. All are told everything.
    seated: Vec<PlayerId>,
    /// Programs that were seen beside the one at the table. They can't stop the game.
    twins: VecDeque<PlayerId>,
    /// The latest program to have been seated that is no twin.
    trusted: Option<PlayerId>,
    /// A linked program that lacks the game. It may be the opponent, or only a copy.
    denier: Option<PlayerId>,
}

impl Seating {
    pub(super) fn seated(&self) -> &[PlayerId] {
        &self.seated
    }

    pub(super) fn denier(&self) -> Option<PlayerId> {
        self.denier
    }

    pub(super) fn seat(&mut self, player: PlayerId) {
        self.seated.push(player);
        if !self.twins.contains(&player) {
            self.trust(player);
        }
    }

    pub(super) fn trust(&mut self, player: PlayerId) {
        self.twins.retain(|&twin| twin != player);
        self.trusted = Some(player);
        self.seated.sort_by_key(|&seated| seated != player);
    }

    /// Says whether it counts. A game in progress is stopped only by a program that has played it.
    pub(super) fn take_stop(&mut self, from: PlayerId, table: &Table) -> bool {
        let played_by_another = self.trusted.map_or(table.has_their_entry(), |it| it != from);
        if self.twins.contains(&from) {
            self.seated.retain(|&player| player != from);
        } else if table.is_running() && played_by_another {
            self.denier = Some(from);
        } else {
            return true;
        }
        false
    }

    pub(super) fn review(&mut self, links: &Links, opponent: Key) {
        self.seated.retain(|player| links.peers().contains_key(player));
        if let Some(playing) = self.trusted.filter(|player| self.seated.contains(player)) {
            for (&player, peer) in links.peers() {
                if peer.key == opponent && player != playing && !self.twins.contains(&player) {
                    self.twins.push_front(player);
                    self.twins.truncate(MAX_TWINS);
                }
            }
        }
        self.denier.take_if(|it| !links.peers().contains_key(it) || self.twins.contains(it));
    }
}
