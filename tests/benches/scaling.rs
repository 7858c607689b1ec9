//! The time and the peak memory for an input, and for one ten times as large.

#![allow(clippy::unwrap_used)]

#[cfg(target_os = "linux")]
fn main() {
    linux::main();
}

#[cfg(not(target_os = "linux"))]
fn main() {}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs::{self, File};
    use std::process::{Command, Stdio};
    use std::time::{Duration, Instant};

    use ataxx_tests::{built, long_game};
    use serde_json::json;
    use tempfile::TempDir;

    fn moves(plies: usize) -> String {
        long_game(plies).0.iter().map(|mv| format!("{mv} ")).collect()
    }

    /// The best of three. `DIR` stands for a data folder that holds `game`.
    fn measure(command: &str, input: &str, game: &str) -> (Duration, f64) {
        let dir = TempDir::new().unwrap();
        let (file, report) = (dir.path().join("input"), dir.path().join("memory"));
        fs::create_dir(dir.path().join("games")).unwrap();
        fs::write(dir.path().join("games/0.json"), game).unwrap();
        fs::write(&file, input).unwrap();
        let words: Vec<_> =
            command.split(' ').map(|it| it.replace("DIR", dir.path().to_str().unwrap())).collect();
        let run = |_| {
            let mut timed = Command::new("/usr/bin/time");
            timed.args(["-f", "%M", "-o"]).arg(&report).arg(built(&words[0])).args(&words[1..]);
            let started = Instant::now();
            assert!(
                timed
                    .stdin(File::open(&file).unwrap())
                    .stdout(Stdio::null())
                    .status()
                    .unwrap()
                    .success()
            );
            started.elapsed()
        };
        let time = (0..3).map(run).min().unwrap();
        (time, fs::read_to_string(&report).unwrap().trim().parse::<f64>().unwrap() / 1024.0)
    }

    fn compare(name: &str, command: &str, make: impl Fn(usize) -> [String; 2]) {
        let [small, large] = [1, 10].map(make).map(|[input, game]| measure(command, &input, &game));
        let times = large.0.div_duration_f64(small.0);
        println!(
            "{name}: {:.0?} and {:.0?} ({times:.1} times), {:.0} and {:.0} MB",
            small.0, large.0, small.1, large.1
        );
    }

    pub(super) fn main() {
        let start = long_game(0).1[0];
        let pgn = |name, make: &dyn Fn(usize) -> String, copies| {
            compare(name, "ataxx games -", |size| {
                [format!("{} *\n", make(size)).repeat(copies), String::new()]
            });
        };
        pgn("10,000 games", &|size| "1. g2 {a} a2 2. a7c5 *\n".repeat(10_000 * size), 1);
        pgn("games of 910 plies", &|size| format!("[FEN \"{start}\"] {}", moves(910 * size)), 200);
        pgn(
            "a comment of 400 KB",
            &|size| format!("1. g2 {{{}}}", "é ".repeat(133_000 * size)),
            20,
        );
        pgn("100,000 comments", &|size| format!("1. g2 {}", "{a}".repeat(100_000 * size)), 5);
        pgn("40,000 tags", &|size| "[Name \"a\"]".repeat(40_000 * size), 5);
        pgn(
            "variations of 400 KB",
            &|size| format!("1. g2 ({})", "(a2 b3)".repeat(57_000 * size)),
            5,
        );
        compare("UAI lines of 910 plies", "ataxx", |size| {
            [
                format!("position fen {start} moves {}\n", moves(910 * size)).repeat(200),
                String::new(),
            ]
        });
        compare("opening a stored game of 910 plies", "ataxx-bridge DIR 0", |size| {
            let (date, human) = ("2026-01-01T00:00:00Z", json!({ "type": "human" }));
            let game = json!({
                "version": 1, "id": "0", "started": date, "updated": date, "start": start.to_string(),
                "seats": { "red": human, "blue": human }, "helped": false, "moves": moves(910 * size),
            });
            let open = json!({ "type": "open", "subject": { "type": "game", "game": "0" } });
            let study = json!({ "id": 0, "request": { "type": "coach", "request": open } });
            [format!("{study}\n").repeat(20), game.to_string()]
        });
    }
}
