//! The seats of guests. Each has a file of its own, which belongs to the program that has its game.

use std::collections::BTreeMap;
use std::io;

use ataxx_protocol::{Key, Table};
use ataxx_storage::Folder;

use super::game_files;
use crate::records::{SeatRecord, Slot};

const GUESTS: &str = "guests";

/// It holds what is unsaved: a seat, or that there is none any more.
#[derive(Default)]
pub(super) struct SeatFiles(BTreeMap<Key, Option<SeatRecord>>);

impl SeatFiles {
    /// The seats at these tables. One whose game no program has is deleted with the next save.
    pub(super) fn read(&mut self, folder: &mut Folder, ours: &[(Slot, Table)]) -> Vec<SeatRecord> {
        let mut seats = Vec::new();
        for key in folder.list(GUESTS).unwrap_or_default().iter().flat_map(|name| name.parse()) {
            let Some(seat) = folder.read(&file(key), Some::<SeatRecord>).whole() else { continue };
            if ours.iter().any(|(_, table)| table.terms().opponent == key) {
                seats.push(seat);
            } else if !game_files::is_marked(folder, seat.game) {
                self.put(key, None);
            }
        }
        seats
    }

    pub(super) fn put(&mut self, key: Key, seat: Option<SeatRecord>) {
        self.0.insert(key, seat);
    }

    /// Due after the games, or another program could find a seat without its game.
    pub(super) fn save(&mut self, folder: &mut Folder) -> io::Result<()> {
        let mut fault = None;
        self.0.retain(|&key, seat| {
            let saved = match seat {
                Some(seat) => folder.write(&file(key), seat),
                None => folder.store().remove(&file(key)),
            };
            saved.map_err(|error| fault = Some(error)).is_err()
        });
        fault.map_or(Ok(()), Err)
    }
}

fn file(key: Key) -> String {
    format!("{GUESTS}/{key}.json")
}
