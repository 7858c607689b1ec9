//! The files of nearby play. The window and terminal programs may use them at the same time, so each
//! friend and each game has a file of its own.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};

use ataxx_protocol::{Friend, Key, MatchId, Node, Secret, Table};
use ataxx_storage::{AtomicFile, Format, Found, PrivateFile};
use serde::{Deserialize, Serialize};

use super::{Files, GameFile, GameId, Slot, Stored};
use crate::api::{Refusal, SaveFault};

const KEY: &str = "key.json";
const FRIENDS: &str = "friends";
const UNSETTLED: &str = "unsettled";

#[derive(Serialize, Deserialize)]
struct KeyFile {
    secret: Secret,
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct FriendFile(Friend);

/// Marks a game that the opponent may still ask after, or whose end our player has not seen. So
/// Nearby never lists all the games.
#[derive(Serialize, Deserialize)]
struct Marker {
    game: MatchId,
}

impl Format for KeyFile {
    const VERSION: u32 = 1;
}

impl Format for FriendFile {
    const VERSION: u32 = 1;
}

impl Format for Marker {
    const VERSION: u32 = 1;
}

/// What has changed since it was last saved.
#[derive(Default)]
pub(crate) struct Unsaved {
    pub(crate) secret: Option<Secret>,
    pub(crate) friends: BTreeSet<Key>,
    pub(crate) tables: BTreeSet<MatchId>,
}

impl Files {
    /// Makes the installation's key if there is none, but never in place of one that can't be read.
    pub(crate) fn load_secret(&mut self, unsaved: &mut Unsaved) -> Result<Secret, Refusal> {
        let secret = match self.read_secret() {
            Found::Whole(secret) => return Ok(secret),
            Found::Unreadable => return Err(Refusal::CantRead),
            _ => ataxx_lan::new_secret(),
        };
        Ok(self.save_secret(secret).unwrap_or_else(|_| *unsaved.secret.insert(secret)))
    }

    fn read_secret(&mut self) -> Found<Secret> {
        self.folder.read(&PrivateFile, KEY, |file: KeyFile| Some(file.secret))
    }

    /// Another program may be making a key too. Gives the first to be saved, which counts for both.
    fn save_secret(&mut self, secret: Secret) -> io::Result<Secret> {
        let _lock = self.folder.lock_for_change(KEY)?;
        match self.read_secret() {
            Found::Whole(first) => Ok(first),
            Found::Unreadable => Err(ErrorKind::Other.into()),
            _ => self.folder.write(&PrivateFile, KEY, &KeyFile { secret }).map(|()| secret),
        }
    }

    pub(crate) fn load_friends(&mut self) -> BTreeMap<Key, Friend> {
        let names = self.folder.list(FRIENDS).unwrap_or_default();
        let keys = names.iter().filter_map(|name| name.strip_suffix(".json")?.parse().ok());
        let load = |key| {
            let FriendFile(friend) =
                self.folder.read(&PrivateFile, &friend_file(key), Some).whole()?;
            Some((key, friend))
        };
        keys.filter_map(load).collect()
    }

    /// The unsettled games and `shown`, the oldest first: those that no other process has open, and
    /// that `wanted` wants.
    pub(crate) fn load_tables(
        &mut self,
        shown: Option<&GameId>,
        wanted: impl Fn(&Table) -> bool,
    ) -> Vec<(Slot, Table)> {
        let mut ids = GameId::all_in(&mut self.folder, UNSETTLED).unwrap_or_default();
        ids.extend(shown.cloned());
        let mut tables: Vec<(Slot, Table)> = Vec::new();
        for id in ids {
            let marker = marker_file(&id);
            let gone = match self.load(&id) {
                Ok(Found::Whole((slot, Stored::Nearby(table)))) => {
                    let closed = table.is_closed();
                    // Two programs that share this folder may have played each other.
                    let twin = tables.iter().any(|(_, other)| other.terms().id == table.terms().id);
                    tables.extend((wanted(&table) && !twin).then_some((slot, *table)));
                    closed
                }
                Ok(Found::Missing | Found::Damaged) => true,
                _ => false,
            };
            if gone {
                // If it stays, it is tried again the next time.
                let _ = self.folder.remove(&marker);
            }
        }
        tables
    }

    /// Whether any program that uses this folder may have the game, and not have settled it.
    pub(crate) fn has_unsettled(&mut self, game: MatchId) -> bool {
        let Ok(ids) = GameId::all_in(&mut self.folder, UNSETTLED) else { return true };
        ids.iter().any(|id| {
            let read = |marker: Marker| Some(marker.game);
            match self.folder.read(&AtomicFile, &marker_file(id), read) {
                Found::Whole(marked) => marked == game,
                Found::Unreadable | Found::Newer => true,
                Found::Missing | Found::Damaged => false,
            }
        })
    }

    /// What fails stays in `unsaved`, for the next call.
    pub(crate) fn save_nearby(
        &mut self,
        unsaved: &mut Unsaved,
        node: &Node,
        slots: &BTreeMap<MatchId, Slot>,
    ) {
        let mut fault = None;
        let mut failed = |saved: io::Result<()>| saved.map_err(|e| fault = Some(e)).is_err();
        unsaved.secret =
            unsaved.secret.filter(|&secret| failed(self.save_secret(secret).map(drop)));
        unsaved.friends.retain(|&key| {
            node.friend(key).is_some_and(|friend| {
                let file = FriendFile(friend.clone());
                failed(self.folder.write(&PrivateFile, &friend_file(key), &file))
            })
        });
        unsaved.tables.retain(|&game| {
            slots.get(&game).zip(node.table(game)).is_some_and(|(slot, table)| {
                failed(self.save_table(slot, table, &node.opponents_name(table).to_string()))
            })
        });
        self.nearby_save_fault = fault.map(SaveFault::from);
    }

    fn save_table(&mut self, slot: &Slot, table: &Table, opponent: &str) -> io::Result<()> {
        let marker = marker_file(&slot.id);
        let is_marked = !self.folder.lacks(&marker);
        // The marker comes first and goes last: an unsettled game without one is given up.
        if !is_marked && !table.is_closed() {
            self.folder.write(&AtomicFile, &marker, &Marker { game: table.terms().id })?;
        }
        let file = GameFile::of_table(slot, table, opponent);
        self.folder.write(&AtomicFile, &slot.id.file_name(), &file)?;
        if is_marked && table.is_closed() { self.folder.remove(&marker) } else { Ok(()) }
    }
}

fn friend_file(key: Key) -> String {
    format!("{FRIENDS}/{key}.json")
}

pub(super) fn marker_file(id: &GameId) -> String {
    format!("{UNSETTLED}/{}.json", id.as_str())
}
