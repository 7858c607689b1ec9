//! The editor's boards.

use std::fs;

use ataxx_session::api::*;
use tempfile::TempDir;

use crate::client::Client;

/// Lopsided, in two regions, and blue moves first but must pass.
const ODD: &str = "xx3/5/-----/-----/o--2 o 0 1";

pub(crate) fn own_layouts(client: &Client) -> Vec<(String, String)> {
    let Ok(Reply::Layouts { layouts }) = client.send(Request::Layouts) else { panic!() };
    layouts.into_iter().filter_map(|layout| Some((layout.name?, layout.id))).collect()
}

#[test]
fn a_saved_layout_is_there_after_a_restart_and_can_be_played() {
    let dir = TempDir::new().unwrap();
    let client = Client::open(&dir);
    for name in ["First", " ../<i>\n\x1b "] {
        client.send(Request::SaveLayout { fen: ODD.into(), name: name.into() }).unwrap();
    }
    client.new_game(Setup { barriers: Barriers::Layout, layout: ODD.into(), ..Setup::default() });
    drop(client);

    let client = Client::open(&dir);
    assert_eq!(own_layouts(&client), [("../<i>".into(), ODD.into())]);
    assert_eq!(client.play_out().result.unwrap().winner, Some(Side::Red));
    client.send(Request::DeleteLayout { fen: ODD.into() }).unwrap();
    assert_eq!(own_layouts(&client), []);
    drop(client);
    assert_eq!(Client::open(&dir).state().options.setup.layout, ODD);
}

fn save(client: &Client, name: &str, fen: &str) {
    client.send(Request::SaveLayout { fen: fen.into(), name: name.into() }).unwrap();
}

#[test]
fn saving_under_a_layouts_name_replaces_it_also_as_the_last_choice() {
    let (old, new, other) = ("x3o/5/5/5/5 x 0 1", "x3o/5/2-2/5/5 x 0 1", "x2o1/5/5/5/5 x 0 1");
    let dir = TempDir::new().unwrap();
    let client = Client::open(&dir);
    save(&client, "Mine", old);
    client.new_game(Setup { barriers: Barriers::Layout, layout: old.into(), ..Setup::default() });
    save(&client, "Other", other);
    assert_eq!(client.state().options.setup.layout, old);
    save(&client, "mine ", new);
    drop(client);

    let client = Client::open(&dir);
    let expected = [("mine".into(), new.into()), ("Other".into(), other.into())];
    assert_eq!(own_layouts(&client), expected);
    assert_eq!(client.state().options.setup.layout, new);
}

#[test]
fn a_layout_from_a_game_in_progress_is_its_board_alone() {
    let (board, under_way) = ("x3o/x4/5/5/5 o 0 1", "x3o/x4/5/5/5 o 3 7");
    let dir = TempDir::new().unwrap();
    let client = Client::open(&dir);
    for fen in [board, under_way] {
        save(&client, "Mine", under_way);
        assert_eq!(own_layouts(&client), [("Mine".into(), board.into())]);
        client.send(Request::DeleteLayout { fen: fen.into() }).unwrap();
        assert_eq!(own_layouts(&client), []);
    }
}

#[test]
fn stored_layouts_with_counts_of_moves_open_and_are_deleted_one_by_one() {
    let stored = [("A", "x3o/x4/5/5/5 o 3 7"), ("B", "x3o/x4/5/5/5 o 5 8")];
    let dir = TempDir::new().unwrap();
    fs::create_dir(dir.path().join("layouts")).unwrap();
    for (name, fen) in stored {
        let file = format!(r#"{{"version": 1, "name": "{name}", "fen": "{fen}"}}"#);
        fs::write(dir.path().join(format!("layouts/{name}.json")), file).unwrap();
    }
    let stored = stored.map(|(name, fen)| (name.to_owned(), fen.to_owned()));
    let client = Client::open(&dir);
    assert_eq!(own_layouts(&client), stored);
    client.send(Request::DeleteLayout { fen: stored[1].1.clone() }).unwrap();
    assert_eq!(own_layouts(&client), stored[..1]);
    client.send(Request::DeleteLayout { fen: "x3o/x4/5/5/5 o 0 1".into() }).unwrap();
    assert_eq!(own_layouts(&client), []);
}

#[test]
fn a_board_on_which_the_game_is_over_says_why_and_is_refused() {
    let dir = TempDir::new().unwrap();
    let client = Client::open(&dir);
    for (fen, reason) in [
        ("x4/5/5/5/5 x", Reason::WipeOut),
        ("xxxxx/ooooo/-----/-----/----- x", Reason::BoardFull),
        ("xo---/-----/-----/-----/5 x", Reason::NoMoves),
        ("x3o/5/5/5/5 x 100 70", Reason::NoClones),
    ] {
        let reply = client.send(Request::Examine { drawing: Drawing::Fen { fen: fen.into() } });
        assert!(matches!(reply, Ok(Reply::Position { over, .. }) if over == Some(reason)), "{fen}");
        let setup = Setup { barriers: Barriers::Layout, layout: fen.into(), ..Setup::default() };
        let save = Request::SaveLayout { fen: fen.into(), name: "A".into() };
        for request in [Request::NewGame { setup, seed: 1 }, save] {
            assert_eq!(client.send(request).err(), Some(Refusal::GameOver));
        }
    }
    let drawing = Drawing::Cells {
        tiling: Tiling::Squares,
        width: 5,
        height: 5,
        cells: vec![Cell::Red; 24],
        turn: Colour::Red,
    };
    assert_eq!(client.send(Request::Examine { drawing }).err(), Some(Refusal::BadPosition));
}
