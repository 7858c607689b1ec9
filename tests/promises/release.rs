//! The first release's `ataxx` plays today's.

use std::env;
use std::io::read_to_string;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use ataxx_rules::{GameResult, Pgn, PgnReader};
use ataxx_tests::{Group, Host, Lan, built};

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
        end.outcome().unwrap().winner.map_or(GameResult::Drawn, GameResult::Won)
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
fn the_release_joins_a_whole_game() {
    play(&built("ataxx"), &release());
}
