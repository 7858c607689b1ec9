//! What could not be saved is kept, tried again, and dropped only on the player's word.

use std::fs;
use std::path::PathBuf;

use ataxx_session::api::*;
use tempfile::TempDir;

use crate::client::Client;
use crate::library::ids;

/// A client whose data folder can't be made until the file in its place is removed.
fn blocked() -> (TempDir, PathBuf, Client) {
    let parent = TempDir::new().unwrap();
    let dir = parent.path().join("data");
    fs::write(&dir, "in the way").unwrap();
    let client = Client::open(&dir);
    (parent, dir, client)
}

#[test]
fn games_that_were_replaced_are_still_there_and_are_saved_by_themselves() {
    let (_parent, dir, client) = blocked();
    let first = client.friendly_game(&["g2", "a2"]);
    let second = client.friendly_game(&["g2"]);
    let delete = LibraryRequest::Delete { game: first.clone() };
    assert_eq!(client.library(delete).err(), Some(Refusal::CantSave));
    client.library(LibraryRequest::Continue { game: first.clone() }).unwrap();
    client.play("g2", "g3");
    client.friendly_game(&[]);
    assert_eq!(ids(&client), [second, first]);
    let all = client.export(Export::All { from: None });
    assert!(all.contains("1. g2 a2 2. g3 *"));

    fs::remove_file(&dir).unwrap();
    client.wait_until(|state| state.notice.is_none());
    assert_eq!(Client::open(&dir).export(Export::All { from: None }), all);
}

#[test]
fn stopping_tries_once_more() {
    let (_parent, dir, client) = blocked();
    let game = client.friendly_game(&["g2", "a2"]);
    fs::remove_file(&dir).unwrap();
    drop(client);
    let reopened = Client::open(&dir).game();
    assert_eq!((reopened.id, reopened.board.counts), (game, PerColour::of_two(3, 3)));
}

#[test]
fn quitting_asks_only_while_a_move_would_be_lost() {
    let (_parent, dir, client) = blocked();
    let quit = || (client.send(Request::Quit).is_ok(), client.state().asks_to_quit);
    assert_eq!(quit(), (true, false));
    client.friendly_game(&["g2"]);
    client.friendly_game(&[]);
    assert_eq!(quit(), (false, true));
    client.send(Request::Stay).unwrap();
    assert_eq!([quit(), quit()], [(false, true), (true, true)]);

    fs::remove_file(&dir).unwrap();
    client.wait_until(|state| !state.asks_to_quit);
    assert_eq!(quit(), (true, false));
}
