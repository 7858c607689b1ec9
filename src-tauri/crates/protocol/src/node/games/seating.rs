//! Which programs speak for the opponent at a table. A data folder may have been copied, so more
//! than one can have the opponent's key, with the game, with an old state of it, or without it.

use std::collections::VecDeque;

use crate::node::Effect;
use crate::{Fault, MatchId, Message, Node, PlayerId};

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
    pub(super) said_bye: bool,
}

impl Seating {
    pub(super) fn peer(&self) -> Option<PlayerId> {
        self.seated.first().copied()
    }

    pub(super) fn seated(&self) -> &[PlayerId] {
        &self.seated
    }

    pub(super) fn has(&self, player: PlayerId) -> bool {
        self.seated.contains(&player)
    }

    pub(super) fn is_denied(&self) -> bool {
        self.denier.is_some()
    }

    fn trust(&mut self, player: PlayerId) {
        self.twins.retain(|&twin| twin != player);
        self.trusted = Some(player);
        self.seated.sort_by_key(|&seated| seated != player);
    }
}

impl Node {
    pub(super) fn seat(&mut self, player: PlayerId, game: MatchId) {
        let Some(sitting) = self.sittings.get_mut(&game) else { return };
        let (seating, sync) = (&mut sitting.seating, sitting.table.sync());
        seating.said_bye = false;
        seating.seated.push(player);
        if !seating.twins.contains(&player) {
            seating.trust(player);
        }
        self.keep_link(player);
        self.send(player, sync);
    }

    fn keep_link(&mut self, player: PlayerId) {
        let link = self.peers.get(&player).and_then(|peer| peer.link());
        self.effects.extend(link.map(|(link, _)| Effect::Keep(link)));
    }

    pub(super) fn tell_table(&mut self, game: MatchId, but: Option<PlayerId>, message: &Message) {
        let seated = self.sittings.get(&game).map(|sitting| sitting.seating.seated.clone());
        for player in seated.into_iter().flatten().filter(|&player| Some(player) != but) {
            self.send(player, message.clone());
        }
    }

    pub(in crate::node) fn repeat_games(&mut self, to: PlayerId) {
        let Some(key) = self.peers.get(&to).map(|peer| peer.key) else { return };
        if self.sittings.values().any(|sitting| sitting.seating.has(to)) {
            self.keep_link(to);
        }
        let syncs: Vec<_> = self.sittings_with(key).map(|sitting| sitting.table.sync()).collect();
        syncs.into_iter().for_each(|sync| self.send(to, sync));
    }

    pub(in crate::node) fn take_game_message(
        &mut self,
        from: PlayerId,
        game: MatchId,
        message: &Message,
    ) {
        let is_sync = matches!(message, Message::Sync { .. });
        if is_sync {
            self.take_acceptance(from, game);
        }
        let Some(peer) = self.peers.get(&from) else { return };
        let sitting = self.sittings.get(&game).filter(|it| it.table.terms().opponent == peer.key);
        let Some(sitting) = sitting else {
            return self.effects.extend(is_sync.then_some(Effect::Stray(from, game)));
        };
        let (knows_endings, length) = (peer.knows_endings, sitting.table.len());
        match *message {
            Message::Stop { reason, .. } => return self.take_stop(from, game, reason),
            Message::Clock { .. } if sitting.seating.peer() != Some(from) => return,
            Message::Sync { .. } if !sitting.seating.has(from) => self.seat(from, game),
            _ => {}
        }
        let secret = self.profile.secret;
        match self.update(game, |table| table.receive(message, knows_endings, &secret)) {
            Some(Ok(replies)) => {
                replies.into_iter().for_each(|reply| self.send(from, reply));
                self.pass_on_entries(from, game, length);
            }
            Some(Err(reason)) => {
                self.send(from, Message::Stop { game, reason });
                self.take_stop(from, game, reason);
            }
            None => {}
        }
    }

    /// Whoever adds to the log is the one who plays.
    fn pass_on_entries(&mut self, from: PlayerId, game: MatchId, length: usize) {
        let Some(sitting) = self.sittings.get_mut(&game) else { return };
        if let Some(entries) = sitting.table.part(length) {
            sitting.seating.trust(from);
            self.tell_table(game, Some(from), &entries);
        }
    }

    /// A game in progress is stopped only by a program that has been playing it.
    fn take_stop(&mut self, from: PlayerId, game: MatchId, reason: Fault) {
        let Some(sitting) = self.sittings.get_mut(&game) else { return };
        let (seating, table) = (&mut sitting.seating, &sitting.table);
        let played_by_another = seating.trusted.map_or(table.has_their_entry(), |it| it != from);
        if seating.twins.contains(&from) {
            seating.seated.retain(|&player| player != from);
        } else if table.is_running() && played_by_another {
            seating.denier = Some(from);
        } else {
            self.update(game, |table| table.stop(reason));
        }
    }

    /// Once our player has ended the game, the same answer settles it.
    pub(super) fn ask_denier_again(&mut self, game: MatchId) {
        let ended = self.sittings.get(&game).filter(|sitting| !sitting.table.is_running());
        if let Some((denier, sync)) =
            ended.and_then(|it| Some((it.seating.denier?, it.table.sync())))
        {
            self.send(denier, sync);
        }
    }

    pub(in crate::node) fn disown(&mut self, player: PlayerId, game: MatchId) {
        self.send(player, Message::Stop { game, reason: Fault::Unknown });
    }

    pub(in crate::node) fn note_leaving(&mut self, player: PlayerId) {
        for sitting in self.sittings.values_mut().filter(|sitting| sitting.seating.has(player)) {
            sitting.seating.said_bye = true;
        }
    }

    pub(super) fn review_seating(&mut self, game: MatchId) {
        let Some(sitting) = self.sittings.get_mut(&game) else { return };
        let (seating, key) = (&mut sitting.seating, sitting.table.terms().opponent);
        seating.seated.retain(|player| self.peers.contains_key(player));
        if let Some(playing) = seating.trusted.filter(|&player| seating.has(player)) {
            for (&player, peer) in &self.peers {
                if peer.key == key && player != playing && !seating.twins.contains(&player) {
                    seating.twins.push_front(player);
                    seating.twins.truncate(MAX_TWINS);
                }
            }
        }
        seating.denier.take_if(|it| !self.peers.contains_key(it) || seating.twins.contains(it));
    }
}
