//! `ataxx nearby`, `host` and `join`.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::os::unix::fs::PermissionsExt;
use std::process::{ChildStderr, Command, Stdio};

use ataxx_rules::{Position, Side, Size};
use ataxx_tests::{Group, Host, Player, Terminal, built, start_game};
use serde_json::json;

use crate::two_hosts;

struct Run {
    process: Group,
    messages: BufReader<ChildStderr>,
}

impl Run {
    fn start(host: &Host, arguments: &[&str]) -> Self {
        let mut command = host.command("timeout");
        Self::spawn(command.args(["--foreground", "90"]).arg(built("ataxx")).args(arguments))
    }

    fn spawn(command: &mut Command) -> Self {
        let mut process =
            Group::spawn(command.stdout(Stdio::piped()).stderr(Stdio::piped()), "KILL");
        Self { messages: BufReader::new(process.leader.stderr.take().unwrap()), process }
    }

    fn message(&mut self, start: &str) -> String {
        let mut lines = self.messages.by_ref().lines().map(Result::unwrap);
        lines.find(|line| line.starts_with(start)).unwrap_or_else(|| panic!("no {start:?}"))
    }

    /// The output, or else the messages.
    fn end(mut self) -> Result<String, String> {
        let output = std::io::read_to_string(self.process.leader.stdout.take().unwrap()).unwrap();
        let messages = std::io::read_to_string(self.messages).unwrap();
        if self.process.leader.wait().unwrap().success() { Ok(output) } else { Err(messages) }
    }
}

fn assert_is_a_whole_game(pgn: &str) {
    let mut words =
        pgn.split_once("\n\n").unwrap().1.split_whitespace().filter(|w| !w.ends_with('.'));
    let result = words.next_back().unwrap();
    let play = |position: Position, mv: &str| position.play(mv.parse().unwrap()).unwrap();
    let expected = match words.fold(Position::start(Size::STANDARD), play).outcome().unwrap().winner
    {
        Some(Side::Red) => "1-0",
        Some(Side::Blue) => "0-1",
        None => "1/2-1/2",
    };
    assert!(result == expected && pgn.contains(&format!("[Result \"{expected}\"]")), "{pgn}");
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn nearby_lists_a_host_and_join_plays_it_by_name() {
    let (_lan, hosts) = two_hosts();
    let mut host = Run::start(&hosts[0], &["host", "--name", "A \"B\" \\ \x1b[0m", "--auto", "3"]);
    host.message("Waiting");
    let listed = Run::start(&hosts[1], &["nearby"]).end().unwrap();
    assert!(listed.starts_with("A \"B\" \\ [0m\t") && listed.lines().count() == 1, "{listed}");

    let join = Run::start(&hosts[1], &["join", " a \"b\" \\ [0M ", "--name", "Bob", "--auto", "1"]);
    let pgn = join.end().unwrap();
    assert_eq!(host.end().unwrap(), pgn);
    assert!(
        pgn.contains(r#"[White "A \"B\" \\ [0m"]"#) && pgn.contains(r#"[Black "Bob"]"#),
        "{pgn}"
    );
    assert_is_a_whole_game(&pgn);

    let data = hosts[0].data_dir();
    assert_eq!(fs::metadata(data.join("key.json")).unwrap().permissions().mode() & 0o777, 0o600);
    assert!(!data.join("options.json").exists() && !data.join("current.json").exists());
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn under_nohup_a_host_outlives_a_hang_up() {
    let (_lan, hosts) = two_hosts();
    let mut nohup = hosts[0].command("nohup");
    let mut host = Run::spawn(nohup.arg(built("ataxx")).args(["host", "--auto", "2"]));
    host.message("Waiting");
    host.process.send("HUP");
    let pgn = Run::start(&hosts[1], &["join", "192.168.7.1", "--auto", "1"]).end().unwrap();
    assert_eq!(host.end().unwrap(), pgn);
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn two_programs_that_share_a_folder_play_and_a_busy_port_falls_back() {
    let (_lan, [host, _]) = two_hosts();
    let mut first = Run::start(&host, &["host", "--auto", "1"]);
    assert!(first.message("Waiting").ends_with("port 28299"));
    let mut second = Run::start(&host, &["host", "--auto", "2"]);
    assert!(second.message("Waiting").ends_with("port 28300"));
    for (run, whom) in [(second, "LocalHost:28300"), (first, "localhost")] {
        let pgn = Run::start(&host, &["join", whom, "--auto", "1"]).end().unwrap();
        assert_eq!(run.end().unwrap(), pgn);
        assert_is_a_whole_game(&pgn);
    }
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn a_killed_host_or_joiner_goes_on_with_the_same_game() {
    for arguments in [&["host", "--auto", "1"][..], &["join", "192.168.7.1", "--auto", "1"]] {
        let (_lan, hosts) = two_hosts();
        let mut ann = Player::looking(&hosts[0], "Ann");
        let run = Run::start(&hosts[1], arguments);
        match arguments[0] {
            "host" => ann.nearby(json!({ "type": "join", "text": "192.168.7.2", "seed": 0 })),
            _ => ann.accept(),
        }
        assert!(ann.play() && ann.play());
        ann.wait_for_turn();
        ann.act(json!({ "type": "offerDraw" }));
        ann.wait("the answer", |state| state["game"]["remote"]["declined"] == "draw");
        drop(run);
        let run = Run::start(&hosts[1], arguments);
        while ann.play() {}
        let pgn = run.end().unwrap();
        assert_eq!(ann.pgn().trim(), pgn.trim());
        assert_is_a_whole_game(&pgn);
    }
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn a_terminal_program_leaves_the_windows_game_alone() {
    let (_lan, hosts) = two_hosts();
    let [mut ann, bob] = start_game(&hosts);
    drop(bob);
    assert!(ann.play());
    let run = Run::start(&hosts[1], &["host", "--name", "Robot", "--auto", "1"]);
    ann.look(true);
    ann.wait("the robot", |state| state["nearby"]["friendHere"] == true);
    run.process.send("INT");
    assert!(run.end().unwrap_err().contains("interrupted"));

    let mut bob = Player::start(&hosts[1]);
    assert!(bob.play() && ann.play());
    assert_eq!(ann.state()["game"]["result"], json!(null));
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn bad_input_and_a_failed_join_name_the_cause() {
    let (_lan, hosts) = two_hosts();
    let _twins = ["Twin", "twin"]
        .map(|name| Run::start(&hosts[0], &["host", "--name", name, "--auto", "1"]));
    let long = "é".repeat(41);
    for (arguments, cause) in [
        (&["host", "--auto", "13"][..], "1..=12"),
        (&["host", "--auto", "1", "--name", &long], "at most 40 characters"),
        (&["nearby", "--seconds", "soon"], "number of seconds"),
        (&["join", " ", "--auto", "1"], "empty"),
        (&["join", "No Body", "--auto", "1"], "answers to \"No Body\""),
        (&["join", "TWIN", "--auto", "1"], "ambiguous"),
        (&["join", "127.0.0.1", "--auto", "1"], "itself"),
    ] {
        let messages = Run::start(&hosts[1], arguments).end().unwrap_err();
        assert!(messages.contains(cause), "{arguments:?}: {messages}");
    }
}

#[test]
#[ignore = "needs network namespaces: run scripts/test"]
fn two_people_play_in_their_terminals() {
    let (_lan, hosts) = two_hosts();
    let start = |host: &Host, arguments: &[&str]| {
        Terminal::start(host.command(built("ataxx")).args(arguments))
    };
    let mut host = start(&hosts[0], &["host", "--name", "Ann"]);
    host.wait_for("Waiting for an invitation as Ann");
    let mut joiner = start(&hosts[1], &["join", "Ann", "--name", "Bob\x1b]0;owned\x07"]);
    host.wait_for("Bob ]0;owned invites you to play Blue on 7×7");
    host.type_in("yes\r");
    joiner.wait_for("Your turn. Playing Ann");
    joiner.type_in("g2\r");
    host.wait_for("Your turn");
    host.type_in("a1c3\r");
    joiner.wait_for("Last move: a1c3");
    joiner.type_in("draw\r");
    host.wait_for("asks for a draw");
    host.type_in("y\r");
    for terminal in [&host, &joiner] {
        terminal.wait_for("Game over. Draw: you both agreed");
    }
    host.type_in("new\r");
    joiner.wait_for("Ann invites you to play Blue");
    assert!(!host.bytes().contains(&7));
    for mut terminal in [host, joiner] {
        terminal.type_in("q");
        assert!(terminal.end());
    }
}
