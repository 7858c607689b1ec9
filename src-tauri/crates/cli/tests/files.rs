#![cfg(test)]

use std::fs;
use std::io::{self, Write};
use std::process::{Command, Output, Stdio};

const GAMES: &str =
    "1. g2 a2 1-0\n\n[Event \"\x1b[2J\"]\n1. g2 \x07 *\n\n[FEN \"x3o/5/5/5/o3x o\"]\n1... a2";
const GOOD: &str = "x5o/7/7/7/7/o5x/o5x x 0 2\t1-0\nx3o/5/5/o4/o3x x 0 2\t*\n";

fn ataxx(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ataxx"));
    command.args(arguments).stdin(Stdio::null());
    command
}

fn texts(output: &Output) -> [&str; 2] {
    [&output.stdout, &output.stderr].map(|bytes| str::from_utf8(bytes).unwrap())
}

#[test]
fn games_prints_the_good_games_and_names_the_bad_ones() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.pgn");
    fs::write(&file, GAMES).unwrap();
    let output = ataxx(&["games"]).arg(&file).output().unwrap();
    let [results, messages] = texts(&output);
    assert_eq!((results, output.status.code()), (GOOD, Some(1)));
    assert!(
        messages.starts_with("ataxx: game 2, line 4: move 1: ")
            && messages.contains("1 of 3 games")
    );
    assert!(!messages.contains(['\x1b', '\x07']));

    for (path, cause) in
        [(folder.path().join("none"), "can't open"), (folder.path().into(), "can't")]
    {
        let output = ataxx(&["games"]).arg(path).output().unwrap();
        assert!(!output.status.success() && texts(&output)[1].contains(cause));
    }
}

#[test]
fn a_file_without_games_gets_one_message_that_says_what_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.pgn");
    for (bytes, cause) in [
        (&b"x3o/5/5/5/o3x o"[..], "holds a position (FEN), not games"),
        (b"x3o/5/5/5/o3x o\nx3o/5/5/5/o3x x\n", "holds positions (FEN), not games"),
        (include_bytes!("../../../../docs/screenshot.png"), "it is a picture (PNG)"),
    ] {
        fs::write(&file, bytes).unwrap();
        for command in ["games", "review"] {
            let output = ataxx(&[command]).arg(&file).output().unwrap();
            let [results, message] = texts(&output);
            assert_eq!((results, message.lines().count(), output.status.code()), ("", 1, Some(1)));
            assert!(message.contains(cause), "{message}");
        }
    }
}

#[test]
fn games_reads_standard_input() {
    let (reader, mut writer) = io::pipe().unwrap();
    writer.write_all(GAMES.replace('\x07', "").as_bytes()).unwrap();
    drop(writer);
    let output = ataxx(&["games", "-"]).stdin(reader).output().unwrap();
    assert!(output.status.success());
    assert_eq!(texts(&output)[0].lines().count(), 3);
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    let folder = tempfile::tempdir().unwrap();
    let (games, commands) = (folder.path().join("a.pgn"), folder.path().join("uai"));
    fs::write(&games, "1. g2 *").unwrap();
    fs::write(&commands, "uai\n").unwrap();
    let games = ["games", games.to_str().unwrap()];
    for arguments in [
        &games[..],
        &["completions", "bash"],
        &["manual"],
        &["--help"],
        &["bench", "--depth", "1"],
        &[],
    ] {
        let (_, writer) = io::pipe().unwrap();
        let input = fs::File::open(&commands).unwrap();
        let output = ataxx(arguments).stdin(input).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments:?}: {output:?}");
    }
}

#[test]
fn the_help_the_manual_and_the_completions_know_the_commands() {
    for (arguments, expected) in [
        (&["--help"][..], "ataxx play --size"),
        (&["--version"], env!("CARGO_PKG_VERSION")),
        (&["manual"], r"two\-players"),
        (&["completions", "zsh"], "--two-players"),
    ] {
        assert!(texts(&ataxx(arguments).output().unwrap())[0].contains(expected), "{arguments:?}");
    }
}

#[test]
fn playing_without_a_terminal_or_on_no_board_is_refused() {
    for (arguments, cause) in [
        (&["play"][..], "needs a terminal"),
        (&["play", "--size", "4x7"], "from 5 to 10"),
        (&["play", "--size", "big"], "such as 8x6"),
        (&["play", "--barriers", "34"], "0..=33"),
        (&["play", "--layout", "moon"], "pillars"),
    ] {
        let output = ataxx(arguments).output().unwrap();
        assert!(!output.status.success() && texts(&output)[1].contains(cause), "{arguments:?}");
    }
}

#[test]
fn list_and_export_give_the_games_that_the_app_has_stored() {
    let (folder, id) =
        (tempfile::tempdir().unwrap(), "20200229-000000-000-cadd5dd9579fcfc08a50da58");
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../tests/data/v1-library/games");
    fs::create_dir(folder.path().join("games")).unwrap();
    fs::copy(format!("{sample}/{id}.json"), folder.path().join(format!("games/{id}.json")))
        .unwrap();
    let run = |arguments: &[&str]| {
        ataxx(arguments).env("ATAXX_DATA_DIR", folder.path()).output().unwrap()
    };
    assert_eq!(
        texts(&run(&["list"])),
        [&format!("{id}\t2020-02-29\t<b>Åsa</b>\tZoë\t7×7\t0-1\n"), ""]
    );
    let all = run(&["export"]);
    assert!(
        texts(&all)[0].contains("1. g2?! { Slow }") && run(&["export", id]).stdout == all.stdout
    );
    let unknown = run(&["export", "1"]);
    assert!(!unknown.status.success() && texts(&unknown)[1].contains("that game is gone"));
}

#[test]
fn review_marks_the_weak_moves_and_keeps_the_rest_of_the_game() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.pgn");
    let game = "[Black \"Åsa\"]\n[FEN \"ooooo/ooooo/xx1oo/xxxoo/xxxxo x\"]\n1. c1c3! { Bold } *";
    fs::write(&file, format!("{game}\n\n1. g2?? a2 1-0\n\n1. d4 *")).unwrap();
    let output = ataxx(&["review"]).arg(&file).output().unwrap();
    let [reviewed, messages] = texts(&output);
    assert!(!output.status.success() && messages.contains("game 3"));
    assert!(
        reviewed
            .contains("1. c1c3?? { Better: c3. This misses a win in 1. The chances fall from 100%")
    );
    assert!(reviewed.contains("{ Bold } *") && reviewed.contains("[Black \"Åsa\"]"));
    assert!(reviewed.contains("\n1. g2 a2 1-0") && reviewed.contains("[BlackAccuracy "));

    fs::write(&file, reviewed).unwrap();
    assert_eq!(texts(&ataxx(&["review"]).arg(&file).output().unwrap()), [reviewed, ""]);
}

#[test]
fn a_party_is_read_but_not_reviewed() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.pgn");
    fs::write(&file, "[FEN \"x4o/6/6/6/6/y4g x 0 1 party\"]\n1. b6 2. e6 3. f1d3 *").unwrap();
    let output = ataxx(&["games"]).arg(&file).output().unwrap();
    assert_eq!(texts(&output), ["xx2oo/6/6/3g2/6/y5 y 1 4 party\t*\n", ""]);
    let output = ataxx(&["review"]).arg(&file).output().unwrap();
    let [games, messages] = texts(&output);
    assert!(games.contains("1. b6 2. e6 3. f1d3 *") && messages.contains("needs two players"));
    assert!(!output.status.success());
}

#[test]
fn flags_that_make_no_party_are_refused_with_the_cause() {
    let fen = "x4o/6/6/6/6/y4g x 0 1 party";
    for (flags, cause) in [
        (&["--players", "3", "--size", "8"][..], "three play on hex4 or hex5"),
        (&["--players", "4", "--size", "7x8"], "four on a square"),
        (&["--seats", "Ann,Ben"], "give 3 or 4 players"),
        (&["--pattern", "1"], "give 3 or 4 players"),
        (&["--seats", "Ann,13,2"], "a level is from 1 to 12"),
        (&["--players", "3", "--fen", fen], "as many players"),
        (&["--players", "4", "--clock", "3"], "cannot be used with"),
        (&["--fen", fen, "--clock", "3"], "only for two players"),
    ] {
        let output = ataxx(&["play"]).args(flags).output().unwrap();
        assert!(!output.status.success() && texts(&output)[1].contains(cause), "{flags:?}");
    }
}
