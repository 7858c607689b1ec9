//! The seats that guests have taken. One lasts while its game runs, or is on the host's screen.

use std::collections::BTreeMap;

use ataxx_protocol::{Key, Node, Table};

use crate::archive::Change;
use crate::context::Context;
use crate::records::{Code, SeatRecord};

#[derive(Default)]
pub(super) struct Seats(BTreeMap<Key, Seat>);

struct Seat {
    record: SeatRecord,
    /// Only then is it stored, and the door open for it.
    is_unfinished: bool,
}

/// The game that the player with this key sits at.
pub(super) fn game_with(key: Key, node: &Node) -> Option<&Table> {
    let theirs = |table: &&Table| table.terms().opponent == key;
    node.tables().filter(theirs).find(|table| table.is_running()).or(node.watched().filter(theirs))
}

impl Seats {
    pub(super) fn restore(records: Vec<SeatRecord>) -> Self {
        let seat =
            |record: SeatRecord| (record.secret.public_key(), Seat { record, is_unfinished: true });
        Self(records.into_iter().map(seat).collect())
    }

    pub(super) fn put(&mut self, record: SeatRecord, cx: &mut Context) {
        let key = record.secret.public_key();
        cx.save(Change::Seat(key, Some(record.clone())));
        self.0.insert(key, Seat { record, is_unfinished: true });
    }

    pub(super) fn get(&self, key: Key) -> Option<&SeatRecord> {
        self.0.get(&key).map(|seat| &seat.record)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &SeatRecord> {
        self.0.values().map(|seat| &seat.record)
    }

    pub(super) fn any_is_unfinished(&self) -> bool {
        self.0.values().any(|seat| seat.is_unfinished)
    }

    /// Follows the games, and gives whether there is anything to save.
    pub(super) fn review(&mut self, node: &Node, cx: &mut Context) -> bool {
        let mut has_changed = false;
        self.0.retain(|&key, seat| {
            let table = game_with(key, node);
            // A game is not finished for a guest who has yet to see its end.
            let is_unfinished = table.is_some_and(|table| !table.is_settled());
            let game = table.map_or(seat.record.game, |table| table.terms().id);
            if (is_unfinished, game) != (seat.is_unfinished, seat.record.game) {
                (seat.is_unfinished, seat.record.game, has_changed) = (is_unfinished, game, true);
                cx.save(Change::Seat(key, is_unfinished.then(|| seat.record.clone())));
            }
            table.is_some()
        });
        has_changed
    }

    pub(super) fn codes(&self) -> impl Iterator<Item = Code> {
        self.iter().map(|seat| seat.code.clone())
    }
}
