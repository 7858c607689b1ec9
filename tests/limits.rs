//! The limits that the programs themselves keep, on both sides of the line and under a cap on
//! memory. Those of a PGN, a link and an invitation are tested in `rules`, `lan` and `protocol`.

#![cfg(test)]
#![cfg(target_os = "linux")]

use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::{fs, thread};

use ataxx_tests::{built, long_game};
use serde_json::{Value, json};
use tempfile::TempDir;

/// Gives the output, and the messages. The cap covers the engine's table and the threads' stacks.
fn run_capped(program: &str, arguments: &[&str], mut input: impl Read + Send) -> (String, String) {
    let mut command = Command::new("prlimit");
    command.arg(format!("--data={}", 48 << 20)).arg(built(program)).args(arguments);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        scope.spawn(move || io::copy(&mut input, &mut stdin));
        child.wait_with_output().unwrap()
    });
    assert!(output.status.code().is_some(), "{output:?}");
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap()).into()
}

/// The replies and the refusals, in order.
fn ask_service(dir: &TempDir, requests: &[Value]) -> Vec<Value> {
    let lines: String =
        requests.iter().map(|it| format!("{}\n", json!({ "id": 0, "request": it }))).collect();
    let (output, _) =
        run_capped("ataxx-bridge", &[dir.path().to_str().unwrap(), "0"], lines.as_bytes());
    let messages = output.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    messages.filter(|message| message.get("id").is_some()).collect()
}

#[test]
fn a_uai_line_can_have_1_mb() {
    let padded = |bytes: u64| {
        let line = b"isready".chain(io::repeat(b' ')).take(bytes);
        run_capped("ataxx", &[], line.chain(&b"\nisready\n"[..])).0
    };
    assert_eq!(padded(1 << 20), "readyok\nreadyok\n");
    for bytes in [(1 << 20) + 1, 100 << 20] {
        assert_eq!(
            padded(bytes),
            "info string the line is longer than the limit of 1 MB\nreadyok\n"
        );
    }
}

#[test]
fn a_name_can_have_40_characters_in_any_script() {
    let rename =
        |name: String| json!({ "type": "nearby", "request": { "type": "rename", "name": name } });
    let names = ["🦦".repeat(40), "🦦".repeat(41), "🦦".repeat(1 << 20)];
    let answers = ask_service(&TempDir::new().unwrap(), &names.map(rename));
    assert_eq!(
        answers.iter().map(|it| it["refusal"].as_str()).collect::<Vec<_>>(),
        [None, Some("longName"), Some("longName")]
    );
}

#[test]
fn a_pgn_file_can_be_larger_than_the_memory() {
    let file = format!("1. g2 {{{}}} a2 *\n", "x".repeat(100_000)).repeat(1000);
    let (output, messages) = run_capped("ataxx", &["games", "-"], file.as_bytes());
    assert_eq!((output.lines().count(), &*messages), (1000, ""));
}

#[test]
fn a_game_of_over_9000_plies_is_loaded_played_on_saved_and_exported() {
    let (dir, id, (moves, positions)) =
        (TempDir::new().unwrap(), "20260101-000000-000-00000000", long_game(9100));
    let (date, human) = ("2026-01-01T00:00:00Z", json!({ "type": "human" }));
    let file = json!({
        "version": 1, "id": id, "started": date, "updated": date, "start": positions[0].to_string(),
        "seats": { "red": human, "blue": human }, "helped": false,
        "moves": moves.iter().map(|mv| format!("{mv} ")).collect::<String>(),
    });
    fs::create_dir(dir.path().join("games")).unwrap();
    fs::write(dir.path().join(format!("games/{id}.json")), file.to_string()).unwrap();
    ask_service(&dir, &[json!({ "type": "act", "game": id, "action": { "type": "undo" } })]);

    let what = json!({ "type": "game", "game": id });
    let export = json!({ "type": "library", "request": { "type": "export", "what": what } });
    let answers = ask_service(&dir, &[json!({ "type": "state" }), export]);
    assert_eq!(answers[0]["reply"]["state"]["game"]["fen"], positions[9099].to_string());
    let pgn = answers[1]["reply"]["text"].as_str().unwrap();
    assert_eq!(
        run_capped("ataxx", &["games", "-"], pgn.as_bytes()).0,
        format!("{}\t*\n", positions[9099])
    );
}
