//! The files of nearby play. The sample's player is hidden and the app is in the background, so no
//! socket is opened.

use std::fs;
use std::path::Path;

use ataxx_session::api::{
    Action, GameView, LibraryRequest, NearbyRequest, Notice, Offer, Reason, Reply, Request, Seat,
};
use serde_json::Value;
use tempfile::TempDir;

use crate::client::Client;

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../tests/data/v1-nearby");
const ID: &str = "20261225-093528-254-2b0845a2";
const GAME: &str = "games/20261225-093528-254-2b0845a2.json";
const MOVES: &str = "1. g2 a1a3 2. a7b5 f6 ";

pub(crate) fn copy(from: &Path, to: &Path) {
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let target = to.join(entry.file_name());
        if entry.path().is_dir() {
            fs::create_dir(&target).unwrap();
            copy(&entry.path(), &target);
        } else {
            fs::copy(entry.path(), target).unwrap();
        }
    }
}

pub(crate) fn sample() -> TempDir {
    let dir = TempDir::new().unwrap();
    copy(Path::new(SAMPLE), dir.path());
    dir
}

pub(crate) fn continued(dir: &TempDir) -> (Client, GameView) {
    let client = Client::open(dir);
    client.send(Request::SetInFront { front: false }).unwrap();
    client.send(Request::Nearby { request: NearbyRequest::Continue { game: ID.into() } }).unwrap();
    let game = client.game();
    (client, game)
}

fn moves(client: &Client) -> String {
    client.pgn().trim_end().lines().last().unwrap().trim_end_matches('*').into()
}

fn json(dir: impl AsRef<Path>) -> Value {
    serde_json::from_slice(&fs::read(dir.as_ref().join(GAME)).unwrap()).unwrap()
}

#[test]
fn version_1_opens_whole_and_is_what_gets_written() {
    let dir = sample();
    let (client, game) = continued(&dir);
    let state = client.state();
    assert_eq!((state.notice, &*state.nearby.unwrap().name), (None, "Zoë"));
    assert_eq!(game.seats.red, Seat::Remote { name: "Merry Wren".into() });
    assert_eq!((&*moves(&client), game.remote.unwrap().our_offer), (MOVES, Some(Offer::Takeback)));

    client.act(Action::Resign);
    assert_eq!(client.game().result.unwrap().reason, Reason::Abandoned);
    let (mut expected, saved) = (json(SAMPLE), json(&dir));
    expected["updated"] = saved["updated"].clone();
    expected["result"] = serde_json::json!({ "winner": null, "reason": "abandoned" });
    expected["nearby"]["wishes"] = serde_json::json!(["offer-takeback", "abandon"]);
    assert_eq!(saved, expected);
}

#[test]
fn a_file_cut_anywhere_after_its_terms_keeps_its_whole_entries() {
    let whole = fs::read_to_string(Path::new(SAMPLE).join(GAME)).unwrap();
    let mut longest = 0;
    for length in (whole.find("\"moves\":").unwrap() + 8..whole.len()).step_by(3) {
        let dir = sample();
        fs::write(dir.path().join(GAME), &whole[..length]).unwrap();
        let (client, game) = continued(&dir);
        let moves = moves(&client);
        assert!(game.id == ID && MOVES.starts_with(&moves) && moves.len() >= longest, "{length}");
        assert!(matches!(client.state().notice, Some(Notice::Damaged { .. })));
        longest = moves.len();
    }
    assert_eq!(longest, MOVES.len());
}

#[test]
fn any_damaged_file_is_kept_and_told_of() {
    let friend = fs::read_dir(Path::new(SAMPLE).join("friends")).unwrap().next().unwrap().unwrap();
    let friend = format!("friends/{}", friend.file_name().display());
    for name in ["key.json", &friend, GAME] {
        let dir = sample();
        fs::write(dir.path().join(name), [0; 50]).unwrap();
        let (client, game) = continued(&dir);
        assert!(matches!(client.state().notice, Some(Notice::Damaged { .. })), "{name}");
        assert_eq!(fs::read(dir.path().join(format!("{name}.damaged-1"))).unwrap(), [0; 50]);
        assert_eq!(game.id == ID, name != GAME);
    }
}

#[test]
fn a_nearby_game_is_never_resumed_as_a_local_one() {
    let dir = sample();
    fs::remove_file(dir.path().join("current.json")).unwrap();
    let state = Client::open(&dir).state();
    assert!(state.game.id != ID && state.game.remote.is_none() && state.notice.is_none());
    assert_eq!(json(&dir), json(SAMPLE));
}

#[test]
fn a_phone_restored_without_its_key_can_replay_and_delete_an_unfinished_nearby_game() {
    let dir = sample();
    fs::remove_file(dir.path().join("key.json")).unwrap();
    for folder in ["friends", "unsettled"] {
        fs::remove_dir_all(dir.path().join(folder)).unwrap();
    }
    let client = Client::open(&dir);
    let library = |request| client.send(Request::Library { request });
    let Ok(Reply::Games { games, .. }) =
        library(LibraryRequest::List { from: None, searching: false })
    else {
        panic!("no list")
    };
    assert!(!games.iter().find(|game| game.id == ID).unwrap().can_continue);
    assert!(client.open_game(ID).nodes.len() > 1);
    library(LibraryRequest::Delete { game: ID.into() }).unwrap();
    let state = client.state();
    assert!(state.game.remote.is_none() && state.notice.is_none());
    assert!(!dir.path().join(GAME).exists());
}
