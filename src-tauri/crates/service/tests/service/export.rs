//! An export as a backup: it is whole, and importing it gives the same games.

use std::fs;

use ataxx_service::FileContents;
use ataxx_session::api::*;
use serde_json::json;
use tokio::runtime::Builder;

use crate::client::Client;
use crate::library::{ids, open};
use crate::nearby_storage::sample;
use crate::progress::timed;
use crate::unreadable::Unreadable;

const ALL: Export = Export::All { from: None };

/// The list, without the ids and to the millisecond.
fn as_listed(client: &Client) -> Vec<GameSummary> {
    let to_the_millisecond =
        |date: String| format!("{:.3}", date.parse::<jiff::Timestamp>().unwrap());
    let shown = |game: GameSummary| GameSummary {
        id: String::new(),
        date: game.date.map(to_the_millisecond),
        ..game
    };
    client.games().into_iter().map(shown).collect()
}

#[test]
fn only_a_whole_export_replaces_a_file_and_each_missing_game_is_named() {
    let (dir, client) = open();
    let backup = dir.path().join("backup.pgn");
    fs::write(&backup, "old").unwrap();
    let save = |path| client.gather(ALL).and_then(|exported| exported.save(path));
    assert!(!save(&backup).unwrap().saved);

    let missing = format!("games/{}.json", client.friendly_game(&["g2"]));
    client.friendly_game(&["b7"]);
    let unreadable = Unreadable::new(&dir, "games");
    assert!(save(&backup).is_err());
    drop(unreadable);
    let unreadable = Unreadable::new(&dir, &missing);
    fs::write(dir.path().join("games/1.json"), r#"{"version":4}"#).unwrap();
    let (left_out, new) = (vec![missing, "games/1.json".into()], dir.path().join("new.pgn"));
    assert_eq!(save(&backup).unwrap(), ExportView { saved: false, left_out: left_out.clone() });
    assert_eq!(save(&new).unwrap(), ExportView { saved: true, left_out });
    assert!(fs::read_to_string(&new).unwrap().ends_with("1. b7 *\n\n"));
    assert_eq!(fs::read_to_string(&backup).unwrap(), "old");

    drop(unreadable);
    fs::remove_file(dir.path().join("games/1.json")).unwrap();
    assert_eq!(save(&backup).unwrap(), ExportView { saved: true, left_out: Vec::new() });
    assert_eq!(fs::read_to_string(&backup).unwrap().matches("[Event ").count(), 2);
}

#[test]
fn imported_elsewhere_the_games_are_listed_alike_and_can_be_continued() {
    let (_dir, client) = open();
    client.new_game(Setup { level: 3, colour: ColourChoice::Blue, ..Setup::default() });
    client.lose();
    ["g2", "b7", "f1"].iter().for_each(|to| drop(client.friendly_game(&[to])));
    client.send(Request::SetCovered { covered: true }).unwrap();
    let clock = Some(TimeControl { seconds: 4000, increment: 3 });
    client.new_game(Setup { head_start: 2, clock, ..timed(1, Opponent::Computer) });
    (0..2).for_each(|_| client.clone_somewhere());
    let (last, all) = (client.settle(), client.export(ALL));

    let (_dir, elsewhere) = open();
    elsewhere.send(Request::SetCovered { covered: true }).unwrap();
    assert_eq!(elsewhere.import(&all).added, 5);
    assert_eq!(as_listed(&elsewhere), as_listed(&client));
    assert_eq!(elsewhere.export(ALL), all);

    elsewhere.library(LibraryRequest::Continue { game: ids(&elsewhere).remove(0) }).unwrap();
    let game = elsewhere.game();
    assert_eq!((game.seats, game.fen, game.extras), (last.seats, last.fen, last.extras));
    assert_eq!(game.clock.unwrap().left, PerSide { red: 4_003_000, blue: 4_003_000 });
    for client in [client, elsewhere] {
        client.clone_somewhere();
        client.settle();
        assert_eq!((client.import(&all).known, client.import(&client.export(ALL)).known), (5, 5));
    }
}

#[test]
fn a_nearby_game_keeps_its_opponent() {
    let (dir, (_dir, elsewhere)) = (sample(), open());
    let client = Client::open(&dir);
    elsewhere.import(&client.export(ALL));
    let players = |client: &Client| client.games().remove(0).players;
    assert_eq!(players(&elsewhere), players(&client));
}

#[test]
fn an_export_that_has_only_days_keeps_its_opponents_and_its_order() {
    let (_dir, client) = open();
    let game = |level| {
        format!(
            "[Event \"Ataxx\"] [Date \"2026.12.25\"] [White \"Level {level}\"] [Black \"?\"] 1. g2 a2 0-1\n"
        )
    };
    client.import(&(1..=6).map(game).collect::<String>());
    let against =
        |level| Players::Seated { seats: PerColour::of_two(Seat::Human, Seat::Computer { level }) };
    assert!(client.games().into_iter().map(|game| game.players).eq((1..=6).map(against)));

    client.friendly_game(&["g2"]);
    let own = client.export(Export::Game { game: client.game().id, plain: false });
    let without_time: Vec<_> = own.lines().filter(|line| !line.starts_with("[Started")).collect();
    assert_eq!(client.import(&without_time.join("\n")).known, 1);
}

#[test]
fn the_page_can_have_a_picture_saved_but_no_other_bytes() {
    let (dir, client) = open();
    let (file, runtime) = (dir.path().join("game.png"), Builder::new_current_thread().build());
    let save = |bytes: &[u8]| {
        let what: FileContents = serde_json::from_value(json!({ "png": bytes })).unwrap();
        runtime.as_ref().unwrap().block_on(what.gather(&client.service))?.save(&file)
    };
    let picture = b"\x89PNG\r\n\x1a\n\0\xff";
    assert!(save(picture).unwrap().saved);
    assert!(save(b"1. g2").is_err());
    assert_eq!(fs::read(&file).unwrap(), picture);
}
