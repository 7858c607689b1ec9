//! A UAI program of the player's own. The stand-ins are shell scripts.

#![cfg(unix)]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

use ataxx_session::api::*;
use tempfile::TempDir;

use crate::client::Client;
use crate::library::open;
use crate::study::analysis;

fn engine(dir: &TempDir, on_go: &str) -> PathBuf {
    let path = dir.path().join("my engine; $(x)");
    let script = format!(
        "#!/bin/sh\nwhile read -r word rest; do case $word in\n\
         uai) printf 'id name Tiny \\033[2J\\r\\nuaiok\\r\\n';;\ngo) {on_go};;\nesac; done\n"
    );
    // Another test's child could hold a file that this process has open for writing.
    fs::write(path.with_extension("txt"), script).unwrap();
    assert!(
        std::process::Command::new("cp")
            .arg(path.with_extension("txt"))
            .arg(&path)
            .status()
            .unwrap()
            .success()
    );
    fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    path
}

fn against_it() -> Setup {
    Setup { opponent: Opponent::Engine, ..Setup::default() }
}

#[test]
fn it_plays_and_analyses_and_its_games_are_not_rated() {
    let (dir, client) = open();
    assert_eq!(
        client.send(Request::NewGame { setup: against_it(), seed: 1 }).err(),
        Some(Refusal::NoEngine)
    );
    client
        .service
        .add_engine(&engine(
            &dir,
            "echo 'info depth 7 score cp -12 pv a1a3 g3 zz'; echo bestmove a1a3",
        ))
        .unwrap();
    client.new_game(against_it());
    drop(client);

    let client = Client::open(&dir);
    client.play("g1", "g2");
    let game = client.settle();
    assert_eq!(
        (&*game.moves.text, game.cast.engine.as_deref(), game.rated),
        ("g2 a1a3", Some("Tiny [2J"), None)
    );
    client.act(Action::Resign);
    assert!(client.losses() == 0 && client.pgn().contains("[White \"Tiny [2J\"]"));

    client.study(Subject::Game { game: game.id, plies: Some(1) });
    let thinking = Some(Thinking { lines: 3, deep: false, own: true });
    client.in_study(StudyRequest::Think { thinking }).unwrap();
    let view = client.wait_for(|state| Some(analysis(state)).filter(|it| it.depth == 7));
    assert_eq!(
        (view.lines[0].score, view.lines[0].outlook, view.lines[0].moves.join(" ")),
        (-12, None, "a1a3 g3".into())
    );
}

#[test]
fn when_it_fails_the_player_is_told_and_the_top_level_plays_on() {
    for (on_go, fault) in
        [("echo bestmove d4", EngineFault::IllegalMove), ("exit", EngineFault::NoAnswer)]
    {
        let (dir, client) = open();
        client.service.add_engine(&engine(&dir, on_go)).unwrap();
        client.new_game(Setup { colour: ColourChoice::Blue, ..against_it() });
        assert_eq!(client.settle().engine_fault, Some(fault));
        client.send(Request::ForgetEngine).unwrap();
        assert_eq!(client.state().options.setup.opponent, Opponent::Computer);
    }
}

#[test]
fn a_program_that_is_no_engine_is_not_added() {
    let (dir, client) = open();
    assert_eq!(
        client.service.add_engine(&dir.path().join("options.json")),
        Err(EngineFault::CantStart)
    );
    assert_eq!(client.service.add_engine("/usr/bin/true".as_ref()), Err(EngineFault::NoAnswer));
    assert_eq!(client.state().options.engine, None);
}
