use std::fs;
use std::path::{Path, PathBuf};

use ataxx_session::api::{
    Action, CoachRequest, Colour, Notice, Opponent, OptionsView, PerColour, Reason, Request,
    SaveFault, Seat, Setup,
};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::client::{Client, NEVER};

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../tests/data/v1");
const GAME: &str = "games/20261225-101500-250-5eed0001.json";
const FILES: [&str; 4] = [GAME, "current.json", "options.json", "options-copy.json"];

fn sample_bytes(name: &str) -> Vec<u8> {
    fs::read(Path::new(SAMPLE).join(name)).unwrap()
}

/// A copy of the version 1 sample folder, with one file replaced.
fn sample_with(replaced: &str, bytes: &[u8]) -> TempDir {
    let dir = TempDir::new().unwrap();
    fs::create_dir(dir.path().join("games")).unwrap();
    for name in FILES {
        let bytes = if name == replaced { bytes.into() } else { sample_bytes(name) };
        fs::write(dir.path().join(name), bytes).unwrap();
    }
    dir
}

fn sample_edited(name: &str, from: &str, to: &str) -> TempDir {
    let text = String::from_utf8(sample_bytes(name)).unwrap();
    assert!(text.contains(from));
    sample_with(name, text.replace(from, to).as_bytes())
}

fn sample_options() -> OptionsView {
    let file = json(Path::new(SAMPLE).join("options.json"));
    let setup = serde_json::from_value(file["setup"].clone()).unwrap();
    OptionsView {
        setup,
        engine: None,
        preferences: serde_json::from_value(file["preferences"].clone()).unwrap(),
    }
}

pub(crate) fn json(path: PathBuf) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

fn stored_moves(dir: &TempDir, id: &str) -> String {
    json(dir.path().join(format!("games/{id}.json")))["moves"].as_str().unwrap().into()
}

#[test]
fn version_1_opens_whole_and_is_what_gets_written() {
    let dir = sample_with("", b"");
    let client = Client::open(&dir);
    let state = client.state();
    assert_eq!(state.notice, None);
    assert_eq!(state.game.seats, PerColour::of_two(Seat::Computer { level: 5 }, Seat::Human));
    assert_eq!(state.game.board.counts, PerColour::of_two(5, 4));
    assert_eq!(state.game.result.unwrap().reason, Reason::Resigned);

    let mut options = json(Path::new(SAMPLE).join("options.json"));
    options.as_object_mut().unwrap().remove("version");
    // The sample leaves these to their defaults.
    options["setup"]["autoLevel"] = false.into();
    options["setup"]["tiling"] = "squares".into();
    options["setup"]["hexagons"] =
        json!({ "side": 5, "barriers": "layout", "density": 12, "layout": "classic" });
    options["setup"]["headStart"] = 0.into();
    options["setup"]["clock"] = Value::Null;
    options["setup"]["character"] = Value::Null;
    options["setup"]["names"] = json!([]);
    options["setup"]["faceToFace"] = false.into();
    options["setup"]["party"] =
        json!({ "players": 4, "levels": [null, null, 2, 2], "side": 4, "width": 8, "pattern": 0 });
    options["preferences"]["lines"] = true.into();
    options["engine"] = Value::Null;
    options["preferences"]["knowsOfRating"] = false.into();
    options["preferences"]["haptics"] = true.into();
    assert_eq!(serde_json::to_value(state.options).unwrap(), options);
    [true, false].into_iter().for_each(|paused| client.act(Action::SetPaused { paused }));
    let (mut sample, saved) = (json(Path::new(SAMPLE).join(GAME)), json(dir.path().join(GAME)));
    assert_ne!(sample["updated"], saved["updated"]);
    sample["updated"] = saved["updated"].clone();
    assert_eq!(saved, sample);
}

#[test]
fn a_game_left_on_the_computers_turn_goes_on_with_its_move() {
    let dir = TempDir::new().unwrap();
    let client = Client::with_pace(&dir, NEVER);
    client.play("a7", "b7");
    let id = client.game().id;
    assert_eq!(stored_moves(&dir, &id), "b7 ");
    drop(client);

    let game = Client::open(&dir).settle();
    assert_eq!((game.id, game.board.last_move.unwrap().side), (id, Colour::Blue));
}

#[test]
fn a_new_game_keeps_the_old_one_only_if_a_person_moved() {
    let dir = TempDir::new().unwrap();
    let client = Client::with_pace(&dir, NEVER);
    client.play("a7", "b7");
    let played = client.game().id;
    client.act(Action::PlayAgain);
    client.act(Action::PlayAgain);
    drop(client);
    assert_eq!(stored_moves(&dir, &played), "b7 ");
    // The game that was played and the one on the screen, each with its lock file.
    assert_eq!(fs::read_dir(dir.path().join("games")).unwrap().count(), 4);
}

#[test]
fn an_empty_zeroed_or_cut_file_is_kept_and_told_of_once() {
    for name in FILES {
        let whole = sample_bytes(name);
        for bytes in [&[], &vec![0; whole.len()][..], &whole[..whole.len() / 2]] {
            let dir = sample_with(name, bytes);
            let client = Client::with_pace(&dir, NEVER);
            let state = client.state();
            assert!(matches!(state.notice, Some(Notice::Damaged { .. })), "{name}");
            assert_eq!(fs::read(dir.path().join(format!("{name}.damaged-1"))).unwrap(), bytes);
            assert_eq!(state.options, sample_options(), "{name}");
            assert_eq!(state.game.result.is_some(), name != GAME, "{name}");

            client.send(Request::DismissNotice).unwrap();
            assert_eq!(client.state().notice, None);
            drop(client);
            let again = Client::with_pace(&dir, NEVER).state();
            assert_eq!((again.notice, again.game.id), (None, state.game.id), "{name}");
        }
    }
}

#[test]
fn a_game_cut_anywhere_in_its_moves_keeps_the_whole_ones() {
    let (whole, moves) = (sample_bytes(GAME), "b5 b2 f1d1 f6d5 c2 c5 e2 ");
    let moves_start = String::from_utf8_lossy(&whole).find(moves).unwrap();
    for kept in 0..=moves.len() {
        let dir = sample_with(GAME, &whole[..moves_start + kept]);
        let id = Client::with_pace(&dir, NEVER).game().id;
        let whole_moves = moves[..kept].trim_end_matches(|c| c != ' ');
        assert_eq!(stored_moves(&dir, &id), whole_moves);
    }
}

#[test]
fn a_game_with_a_bad_move_keeps_those_before_it() {
    for bad in ["a1", "zz", "\0\0"] {
        let dir = sample_edited(GAME, "c2", bad);
        let state = Client::with_pace(&dir, NEVER).state();
        assert!(matches!(state.notice, Some(Notice::Damaged { .. })));
        assert_eq!(stored_moves(&dir, &state.game.id), "b5 b2 f1d1 f6d5 ");
    }
}

#[test]
fn a_local_game_with_a_remote_seat_is_mended_once() {
    let dir = sample_edited(GAME, r#""type": "human""#, r#""type": "remote", "name": "Zoë""#);
    let first = Client::with_pace(&dir, NEVER).state();
    assert!(matches!(first.notice, Some(Notice::Damaged { .. })));
    assert_eq!(stored_moves(&dir, &first.game.id), "b5 b2 f1d1 f6d5 c2 c5 e2 ");
    let again = Client::with_pace(&dir, NEVER);
    assert_eq!((again.games().len(), again.state().notice), (1, None));
}

#[test]
fn a_dismissed_notice_does_not_hide_a_later_one() {
    let dir = sample_with("current.json", b"");
    let client = Client::with_pace(&dir, NEVER);
    client.send(Request::DismissNotice).unwrap();
    for (id, text) in [("1", r#"{"version":4}"#), ("2", "cut sh")] {
        assert_eq!(client.state().notice, None);
        fs::write(dir.path().join(format!("games/{id}.json")), text).unwrap();
        client.games();
        assert!(client.updates.try_iter().last().unwrap().state.notice.is_some());
        client.send(Request::DismissNotice).unwrap();
    }
}

#[test]
fn the_tutorial_is_offered_until_it_is_answered() {
    let dir = TempDir::new().unwrap();
    assert!(Client::open(&dir).state().offers_tutorial);
    let client = Client::open(&dir);
    assert!(client.state().offers_tutorial);
    client.coach(CoachRequest::DeclineTutorial).unwrap();
    drop(client);
    assert!(!Client::open(&dir).state().offers_tutorial);
}

#[test]
fn impossible_values_count_as_damage() {
    for (name, from, to) in [
        (GAME, "\"level\": 5", "\"level\": 255"),
        (GAME, "x4o/6", "x4o/7"),
        ("options.json", "\"width\": 9", "\"width\": 99"),
        ("options.json", "dark", "purple"),
        ("current.json", "20261225", "../../20261225"),
    ] {
        let state = Client::with_pace(sample_edited(name, from, to).path(), NEVER).state();
        assert!(matches!(state.notice, Some(Notice::Damaged { .. })), "{to}");
        assert_eq!(state.options, sample_options());
    }
}

#[test]
fn a_newer_file_is_left_alone() {
    for name in FILES {
        let dir = sample_edited(name, "\"version\": 1", "\"version\": 4");
        let newer = fs::read(dir.path().join(name)).unwrap();
        let client = Client::with_pace(&dir, NEVER);
        client.new_game(Setup { opponent: Opponent::Friend, ..Setup::default() });
        client.play("a7", "b7");
        assert_eq!(client.state().notice, Some(Notice::NewerVersion));
        assert_eq!(fs::read(dir.path().join(name)).unwrap(), newer);
    }
}

#[test]
fn play_goes_on_while_saving_fails_and_the_next_move_saves_it_all() {
    let parent = TempDir::new().unwrap();
    let dir = parent.path().join("data");
    fs::write(&dir, "not a folder").unwrap();
    let client = Client::open(&dir);
    client.new_game(Setup { opponent: Opponent::Friend, ..Setup::default() });
    client.play("a7", "b7");
    client.send(Request::DismissNotice).unwrap();
    assert_eq!(client.state().notice, Some(Notice::CantSave { cause: SaveFault::Other }));

    fs::remove_file(&dir).unwrap();
    client.play("a1", "a2");
    let state = client.state();
    assert_eq!(state.notice, None);
    drop(client);
    let reopened = Client::open(&dir).state();
    assert_eq!((reopened.game.board, reopened.options), (state.game.board, state.options));
}

#[test]
fn a_second_program_leaves_an_open_game_alone() {
    let dir = TempDir::new().unwrap();
    let first = Client::with_pace(&dir, NEVER);
    first.play("a7", "b7");
    let second = Client::with_pace(&dir, NEVER);
    second.play("a7", "a6");
    assert_eq!(second.state().notice, Some(Notice::OpenElsewhere));
    assert_eq!(stored_moves(&dir, &first.game().id), "b7 ");
    assert_eq!(stored_moves(&dir, &second.game().id), "a6 ");
}
