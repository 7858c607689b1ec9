//! The first release's `ataxx` plays today's.

use std::io::read_to_string;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use ataxx_rules::{GameResult, Pgn, PgnReader};
use ataxx_tests::{Group, Host, Lan, Player, Terminal, built};
use serde_json::json;
use tempfile::TempDir;

fn release() -> PathBuf {
    env::var_os("ATAXX_RELEASE").expect("ATAXX_RELEASE names the release's program").into()
}

fn start(host: &Host, program: &Path, arguments: &[&str]) -> Group {
    let mut command: Command = host.command("timeout");
    command.args(["--foreground", "120"]).arg(program).args(arguments).args(["--auto", "2"]);
    Group::spawn(command.stdout(Stdio::piped()), "KILL")
}

/// The game that it printed, which has been played to its end.
fn whole_game(mut player: Group) -> Pgn {
    let text = read_to_string(player.leader.stdout.take().unwrap()).unwrap();
    assert!(player.leader.wait().unwrap().success(), "{text}");
    let (pgn, end) = PgnReader::new(text.as_bytes()).next().unwrap().unwrap();
    assert_eq!(
        pgn.result,
        end.of_two().unwrap().outcome().unwrap().winner.map_or(GameResult::Drawn, GameResult::Won)
    );
    pgn
}

/// They meet as strangers by name, and again as friends by address.
fn play(host: &Path, joiner: &Path) {
    let lan = Lan::new();
    let hosts = [lan.host(1), lan.host(2)];
    for whom in ["Ann", "192.168.7.1"] {
        let host = start(&hosts[0], host, &["host", "--name", "Ann"]);
        let joiner = start(&hosts[1], joiner, &["join", whom, "--name", "Bob"]);
        let [joiners, hosts] = [joiner, host].map(whole_game);
        assert_eq!((hosts.start, &hosts.moves), (joiners.start, &joiners.moves));
        for game in [hosts, joiners] {
            assert_eq!((game.tag("White"), game.tag("Black")), (Some("Ann"), Some("Bob")));
        }
    }
}

#[test]
#[ignore = "needs network namespaces and the release: run scripts/test --full"]
fn the_release_hosts_a_whole_game() {
    play(&release(), &built("ataxx"));
}

#[test]
#[ignore = "needs network namespaces and the release: run scripts/test --full"]
fn the_release_is_not_sent_hexagons_and_then_plays_on_squares() {
    let lan = Lan::new();
    let hosts = [lan.host(1), lan.host(2)];
    let _ann = start(&hosts[0], &release(), &["host", "--name", "Ann"]);
    let mut bob = Player::looking(&hosts[1], "Bob");
    let ann = bob.wait_for_list(&["Ann"]).remove(0);
    let mut invite = |tiling: &str, is_answered: fn(&serde_json::Value) -> bool| {
        bob.nearby(json!({ "type": "setBoard", "setup": { "tiling": tiling } }));
        bob.nearby(json!({ "type": "invite", "player": ann["id"], "seed": 1 }));
        bob.wait("the answer", is_answered);
    };
    invite("hexagons", |state| state["nearby"]["outgoing"]["setback"]["type"] == "noHexagons");
    invite("squares", |state| state["game"]["remote"]["name"] == "Ann");
}

#[test]
#[ignore = "needs the release: run scripts/test --full"]
fn the_release_leaves_a_stored_hexagon_game_alone() {
    let dir = TempDir::new().unwrap();
    let play = |program: &Path, flags: &[&str]| {
        Terminal::start(
            Command::new(program).env("ATAXX_DATA_DIR", dir.path()).arg("play").args(flags),
        )
    };
    let mut today = play(&built("ataxx"), &["--layout", "classic", "--two-players"]);
    today.wait_for("Red to move");
    today.type_in("b2\r");
    today.wait_for("Blue to move");
    drop(today);
    let files = fs::read_dir(dir.path().join("games")).unwrap().map(|it| it.unwrap().path());
    let files = files.filter(|path| path.extension().is_some_and(|it| it == "json"));
    let files: Vec<_> = files.map(|path| (fs::read(&path).unwrap(), path)).collect();
    assert!(!files.is_empty());
    play(&release(), &[]).wait_for("newer");
    assert!(files.iter().all(|(bytes, path)| fs::read(path).unwrap() == *bytes));
}

#[test]
#[ignore = "needs network namespaces and the release: run scripts/test --full"]
fn the_release_joins_a_whole_game() {
    play(&built("ataxx"), &release());
}
