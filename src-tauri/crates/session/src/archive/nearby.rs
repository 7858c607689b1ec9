//! The installation's key and its friends. The window and terminal programs may use them at the
//! same time, so each friend has a file of their own.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};

use ataxx_protocol::{Friend, Key, Secret};
use ataxx_storage::{Folder, Found};

use crate::api::Refusal;
use crate::records::{FriendRecord, KeyRecord};

const KEY: &str = "key.json";
const FRIENDS: &str = "friends";

/// It holds what is unsaved.
#[derive(Default)]
pub(super) struct Contacts {
    secret: Option<Secret>,
    friends: BTreeMap<Key, FriendRecord>,
}

impl Contacts {
    /// Takes `spare` if there is no key, but never in place of one that can't be read.
    pub(super) fn secret(&mut self, folder: &mut Folder, spare: Secret) -> Result<Secret, Refusal> {
        match read_secret(folder) {
            Found::Whole(secret) => Ok(secret),
            Found::Unreadable => Err(Refusal::CantRead),
            _ => Ok(save_secret(folder, spare).unwrap_or_else(|_| *self.secret.insert(spare))),
        }
    }

    pub(super) fn friends(folder: &mut Folder) -> BTreeMap<Key, Friend> {
        let names = folder.list(FRIENDS).unwrap_or_default();
        let load = |key| {
            let FriendRecord(friend) = folder.read(&friend_file(key), Some).whole()?;
            Some((key, friend))
        };
        names.iter().flat_map(|name| name.parse()).filter_map(load).collect()
    }

    pub(super) fn put_friend(&mut self, key: Key, friend: Friend) {
        self.friends.insert(key, FriendRecord(friend));
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.secret.is_some() || !self.friends.is_empty()
    }

    pub(super) fn save(&mut self, folder: &mut Folder) -> io::Result<()> {
        let mut fault = None;
        let mut has_failed = |saved: io::Result<()>| saved.map_err(|it| fault = Some(it)).is_err();
        self.secret = self.secret.filter(|&it| has_failed(save_secret(folder, it).map(drop)));
        self.friends.retain(|&key, friend| has_failed(folder.write(&friend_file(key), friend)));
        fault.map_or(Ok(()), Err)
    }
}

fn read_secret(folder: &mut Folder) -> Found<Secret> {
    folder.read(KEY, |record: KeyRecord| Some(record.secret))
}

/// Another program may be making a key too. Gives the first to be saved, which counts for both.
fn save_secret(folder: &mut Folder, secret: Secret) -> io::Result<Secret> {
    let _lock = folder.store().lock_for_change(KEY)?;
    match read_secret(folder) {
        Found::Whole(first) => Ok(first),
        Found::Unreadable => Err(ErrorKind::Other.into()),
        _ => folder.write(KEY, &KeyRecord { secret }).map(|()| secret),
    }
}

fn friend_file(key: Key) -> String {
    format!("{FRIENDS}/{key}.json")
}
