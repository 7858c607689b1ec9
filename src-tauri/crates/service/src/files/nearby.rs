//! The files of nearby play. The window and terminal programs may use them at the same time, so each
//! friend and each game has a file of its own.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};

use ataxx_protocol::{Friend, Key, MatchId, Node, Secret, Table};
use ataxx_storage::{AtomicFile, Format, Found, PrivateFile};
use serde::{Deserialize, Serialize};

use super::{Files, GameFile, GameId, SaveFault, Slot, Stored};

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

/// Marks a game that the opponent may still ask after, so that Nearby never lists all the games.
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
    /// Makes the installation's key if there is none. The error holds a key that could not be saved.
    pub(crate) fn load_secret(&mut self) -> Result<Secret, Secret> {
        self.read_secret().map(Ok).unwrap_or_else(|| {
            let secret = ataxx_lan::new_secret();
            // Another program may be making one too. The first to be saved counts for both.
            let _ = self.save_secret(secret);
            self.read_secret().ok_or(secret)
        })
    }

    fn read_secret(&mut self) -> Option<Secret> {
        match self.folder.read(&PrivateFile::CreateOnce, KEY, |file: KeyFile| Some(file.secret)) {
            Found::Whole(secret) => Some(secret),
            _ => None,
        }
    }

    fn save_secret(&mut self, secret: Secret) -> io::Result<()> {
        match self.folder.write(&PrivateFile::CreateOnce, KEY, &KeyFile { secret }) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(()),
            result => result,
        }
    }

    pub(crate) fn load_friends(&mut self) -> BTreeMap<Key, Friend> {
        let keys = self.folder.list(FRIENDS).filter_map(|n| n.strip_suffix(".json")?.parse().ok());
        let load = |key| match self.folder.read(&PrivateFile::Replace, &friend_file(key), Some) {
            Found::Whole(FriendFile(friend)) => Some((key, friend)),
            _ => None,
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
        let marked = GameId::all_in(&self.folder, UNSETTLED);
        let mut tables: Vec<(Slot, Table)> = Vec::new();
        for id in marked.chain(shown.cloned()).collect::<BTreeSet<_>>() {
            let marker = marker_file(&id);
            let gone = match self.load(id.clone()) {
                Ok(Some((slot, Stored::Nearby(table)))) => {
                    let settled = table.is_settled();
                    // Two programs that share this folder may have played each other.
                    let twin = tables.iter().any(|(_, other)| other.terms().id == table.terms().id);
                    tables.extend((wanted(&table) && !twin).then_some((slot, *table)));
                    settled
                }
                Ok(_) => !self.folder.root().join(id.file_name()).exists(),
                Err(_) => false,
            };
            if gone {
                // If it stays, it is tried again the next time.
                let _ = self.folder.remove(&marker);
            }
        }
        tables
    }

    /// Whether any program that uses this folder has the game, and has not settled it.
    pub(crate) fn has_unsettled(&mut self, game: MatchId) -> bool {
        GameId::all_in(&self.folder, UNSETTLED).any(|id| {
            let read = |marker: Marker| Some(marker.game);
            self.folder.read(&AtomicFile, &marker_file(&id), read) == Found::Whole(game)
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
        unsaved.secret = unsaved.secret.filter(|&secret| failed(self.save_secret(secret)));
        unsaved.friends.retain(|&key| {
            node.friend(key).is_some_and(|friend| {
                let file = FriendFile(friend.clone());
                failed(self.folder.write(&PrivateFile::Replace, &friend_file(key), &file))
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
        let file = GameFile::of_table(slot, table, opponent);
        self.folder.write(&AtomicFile, &slot.id.file_name(), &file)?;
        let marker = marker_file(&slot.id);
        match (self.folder.root().join(&marker).exists(), table.is_settled()) {
            (false, false) => {
                self.folder.write(&AtomicFile, &marker, &Marker { game: table.terms().id })
            }
            (true, true) => self.folder.remove(&marker),
            _ => Ok(()),
        }
    }
}

fn friend_file(key: Key) -> String {
    format!("{FRIENDS}/{key}.json")
}

fn marker_file(id: &GameId) -> String {
    format!("{UNSETTLED}/{}.json", id.as_str())
}
