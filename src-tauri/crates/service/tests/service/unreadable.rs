//! Files that are whole, but that the system will not give for a while.

use std::fs;
use std::path::{Path, PathBuf};

use ataxx_session::api::*;
use tempfile::TempDir;

use crate::client::{Client, NEVER};
use crate::nearby_storage::sample;

/// Until it is dropped, a file and a folder stand in for each other. Root ignores a file's rights.
pub(crate) struct Unreadable(PathBuf);

impl Unreadable {
    pub(crate) fn new(dir: impl AsRef<Path>, name: &str) -> Self {
        let path = dir.as_ref().join(name);
        let is_folder = path.is_dir();
        fs::rename(&path, path.with_extension("away")).unwrap();
        if is_folder { fs::write(&path, "") } else { fs::create_dir(&path) }.unwrap();
        Self(path)
    }
}

impl Drop for Unreadable {
    fn drop(&mut self) {
        fs::remove_dir(&self.0).or_else(|_| fs::remove_file(&self.0)).unwrap();
        fs::rename(self.0.with_extension("away"), &self.0).unwrap();
    }
}

fn assert_names(client: &Client, name: &str) {
    let notice = client.state().notice;
    assert!(
        matches!(&notice, Some(Notice::CantRead { file, .. }) if file.ends_with(name)),
        "{notice:?}"
    );
}

#[test]
fn the_game_is_resumed_by_the_next_start() {
    let dir = TempDir::new().unwrap();
    let client = Client::with_pace(&dir, NEVER);
    client.play("a7", "b7");
    let game = client.game();
    drop(client);
    for (name, is_resumed) in
        [(format!("games/{}.json", game.id), false), ("current.json".into(), true)]
    {
        let unreadable = Unreadable::new(&dir, &name);
        let client = Client::with_pace(&dir, NEVER);
        assert_eq!(client.game().id == game.id, is_resumed);
        assert_names(&client, name.rsplit('/').next().unwrap());
        drop((client, unreadable));
        let state = Client::with_pace(&dir, NEVER).state();
        assert_eq!(
            (state.notice, &state.game.id, &state.game.board),
            (None, &game.id, &game.board)
        );
    }
}

#[test]
fn the_progress_comes_back_with_the_results_since() {
    let dir = TempDir::new().unwrap();
    let client = Client::with_pace(&dir, NEVER);
    client.lose();
    client.act(Action::PlayAgain);
    drop(client);
    let unreadable = Unreadable::new(&dir, "progress.json");
    let client = Client::with_pace(&dir, NEVER);
    client.lose();
    assert_names(&client, "progress.json");
    drop(unreadable);
    client.wait_until(|state| state.notice.is_none());
    client.act(Action::PlayAgain);
    drop(client);
    assert_eq!(Client::with_pace(&dir, NEVER).losses(), 2);
}

#[test]
fn the_options_come_back_with_the_changes_since() {
    let dir = TempDir::new().unwrap();
    let dark = Preferences { theme: Theme::Dark, ..Preferences::default() };
    Client::open(&dir).send(Request::SetPreferences { preferences: dark.clone() }).unwrap();
    let unreadable = ["options.json", "options-copy.json"].map(|name| Unreadable::new(&dir, name));
    let client = Client::open(&dir);
    let preferences = Preferences { sound: false, ..client.state().options.preferences };
    client.send(Request::SetPreferences { preferences }).unwrap();
    client.send(Request::SetInFront { front: false }).unwrap();
    let look = Request::Nearby { request: NearbyRequest::Look { looking: true } };
    assert_eq!(client.send(look).err(), Some(Refusal::CantRead));
    drop(unreadable);
    client.wait_until(|state| state.notice.is_none());
    drop(client);
    assert_eq!(
        Client::open(&dir).state().options.preferences,
        Preferences { sound: false, ..dark }
    );
}

#[test]
fn nearby_waits_for_the_key_and_makes_no_other() {
    let dir = sample();
    let key = fs::read(dir.path().join("key.json")).unwrap();
    let unreadable = Unreadable::new(&dir, "key.json");
    let client = Client::open(&dir);
    client.send(Request::SetInFront { front: false }).unwrap();
    let look = Request::Nearby { request: NearbyRequest::Look { looking: true } };
    assert_eq!(client.send(look).err(), Some(Refusal::CantRead));
    assert_names(&client, "key.json");
    drop(unreadable);
    assert_eq!(client.wait_until(|state| state.nearby.is_some()).notice, None);
    assert_eq!(fs::read(dir.path().join("key.json")).unwrap(), key);
}
