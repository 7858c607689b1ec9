//! The service is killed while two computers play as fast as it can save.

#![cfg(test)]
#![cfg(target_os = "linux")]

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use ataxx_tests::kill_delays;
use serde_json::{Value, json};
use tempfile::TempDir;

/// Every whole update that the service sent before it was killed.
fn updates_until_killed(dir: &Path, delay: Duration) -> Vec<Value> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ataxx-bridge"));
    command.arg(dir).arg("0").stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut service = command.spawn().unwrap();
    let mut lines = BufReader::new(service.stdout.take().unwrap()).lines().map(Result::unwrap);
    let first = lines.next().unwrap();
    std::thread::sleep(delay);
    service.kill().unwrap();
    service.wait().unwrap();
    let messages = [first].into_iter().chain(lines).map(|line| serde_json::from_str(&line));
    messages.map_while(Result::ok).map(|mut message: Value| message["update"].take()).collect()
}

#[test]
fn a_kill_at_any_moment_loses_nothing_that_was_shown() {
    let dir = TempDir::new().unwrap();
    let setup =
        json!({ "opponent": "watch", "level": 6, "redLevel": 6, "width": 10, "height": 10 });
    let options = json!({ "version": 1, "setup": setup });
    fs::write(dir.path().join("options.json"), options.to_string()).unwrap();

    let (mut saved, mut all) = (0, 0);
    for (kill, delay) in kill_delays().repeat(3).into_iter().enumerate() {
        let updates = updates_until_killed(dir.path(), delay);
        assert_eq!(updates[0]["state"]["notice"], Value::Null);
        let shown =
            saved + updates.iter().map(|u| u["plies"].as_array().unwrap().len()).sum::<usize>();

        let id = updates[0]["state"]["game"]["id"].as_str().unwrap();
        let file = fs::read(dir.path().join(format!("games/{id}.json"))).unwrap();
        let game: Value = serde_json::from_slice(&file).unwrap();
        saved = game["moves"].as_str().unwrap().split_whitespace().count();
        assert!(saved >= shown, "kill {kill}: {shown} plies were shown, but {saved} saved");
        all += saved;
        if !game["result"].is_null() {
            fs::remove_dir_all(dir.path().join("games")).unwrap();
            saved = 0;
        }
    }
    assert!(all > 0);
}
