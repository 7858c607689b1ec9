//! The docs' commands for the two programs, typed into a shell on a private LAN.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use ataxx_tests::{Desktop, Group, Host, Lan, Terminal, built};

use super::docs::{filled, needs_a_clone, shell_commands};
use super::run;

const VALUES: [(&str, &str); 4] =
    [("FILE", "game.pgn"), ("DEPTH", "3"), ("FEN", "'x3o/5/5/5/o3x x'"), ("SHELL", "bash")];

/// Where the docs' examples expect the other player.
const ADDRESSES: [&str; 2] = ["192.168.1.23/24", "fd00::17/64"];
const MACHINE: &str = "192.168.1.23 kitchen-pc";

/// The user's machine, with the files that the examples name, and a friend's.
struct Home {
    _lan: Lan,
    ours: Host,
    theirs: Host,
}

impl Home {
    fn new() -> Self {
        let lan = Lan::new();
        let [ours, theirs] = [lan.host(1), lan.host(2)];
        for (host, addresses) in [(&ours, ["192.168.1.5/24", "fd00::5/64"]), (&theirs, ADDRESSES)] {
            host.move_to(addresses[0]);
            host.run(&format!("ip address add {} dev eth0 nodad", addresses[1]));
        }
        for name in ["game.pgn", "match.pgn"] {
            fs::write(ours.data_dir().join(name), "1. g2 a2 2. a7c5 b1 1-0").unwrap();
        }
        fs::write(ours.data_dir().join("hosts"), MACHINE).unwrap();
        Self { _lan: lan, ours, theirs }
    }

    /// The shell stays, to show the exit status. Only it sees the other `/etc/hosts`.
    fn type_command(&self, command: &str) -> Terminal {
        let script = format!(
            "cd \"$ATAXX_DATA_DIR\" && mount --bind hosts /etc/hosts && {{ {command}\n}}; \
             status=$?; cat nohup.out 2>/dev/null; echo \"Exit status $status.\""
        );
        let mut shell = self.ours.command("unshare");
        shell.args(["--mount", "sh", "-c", &script]);
        Terminal::start(shell.env("PATH", path_with(&built("ataxx"))))
    }

    fn friend(&self, arguments: &[&str]) -> Group {
        let mut command = self.theirs.command(built("ataxx"));
        command.args(arguments).args(["--auto", "1"]).stdout(Stdio::null()).stderr(Stdio::null());
        Group::spawn(&mut command, "KILL")
    }
}

fn path_with(program: &Path) -> String {
    format!("{}:{}", program.parent().unwrap().display(), env::var("PATH").unwrap())
}

/// Does what its user would do next, and checks that it did its job and ended well.
fn try_out(command: &str) {
    println!("{command}");
    let words: Vec<&str> = command.split(' ').skip_while(|&word| word != "ataxx").collect();
    assert!(!words.is_empty(), "no check knows how to run {command:?}");
    let (home, verb) = (Home::new(), words.get(1).copied().unwrap_or_default());
    let name = command.split('"').nth(1).unwrap_or("Robot");
    let port = if command.contains("]:28300") { "28300" } else { "28299" };
    let is_sought = matches!(verb, "join" | "nearby");
    let _sought = is_sought.then(|| home.friend(&["host", "--name", name, "--port", port]));

    let mut terminal = home.type_command(&filled(command, &VALUES));
    let awaited = |terminal: &Terminal, text: &str| {
        let shown = || String::from_utf8_lossy(&terminal.bytes()).contains(text);
        terminal.wait_until(text, |it| it.contains(text) || it.contains("Exit status") || shown());
        assert!(terminal.text().contains(text) || shown(), "{command}:\n{}", terminal.text());
    };
    let is_for_a_guest = words.contains(&"--guest");
    let _joiner = (verb == "host" && !is_for_a_guest).then(|| {
        terminal.wait_until("the port", |_| home.ours.run("ss -Hltn").contains(":282"));
        home.friend(&["join", "192.168.1.5"])
    });
    match verb {
        "" => {
            terminal.type_in("uai\rquit\r");
            awaited(&terminal, "uaiok");
        }
        "host" if is_for_a_guest => {
            awaited(&terminal, "q quits");
            awaited(&terminal, "http://192.168.1.5:28307/#");
            terminal.type_in("q");
        }
        "host" | "join" if words.contains(&"--auto") => awaited(&terminal, "[Result "),
        "play" | "host" | "join" => {
            if verb == "host" {
                awaited(&terminal, "invites you");
                terminal.type_in("yes\r");
            }
            awaited(&terminal, "You can also type");
            terminal.type_in("q");
        }
        "nearby" => awaited(&terminal, "Robot\t"),
        "games" => awaited(&terminal, " x 0 3\t1-0"),
        "review" => awaited(&terminal, "[BlackAccuracy "),
        _ => {}
    }
    awaited(&terminal, "Exit status 0.");
}

/// The command opens the app's window.
pub(super) fn opens_the_window(desktop: &Desktop, command: &mut Command) {
    let mut app = desktop.spawn(command);
    let find = ["sleep", "0.2", "search", "--onlyvisible", "--name", "^Ataxx$"];
    while desktop.command("xdotool").args(find).output().unwrap().stdout.is_empty() {
        assert_eq!(app.leader.try_wait().unwrap(), None, "{command:?}");
    }
}

#[test]
#[ignore = "needs network namespaces: run scripts/test --full"]
fn every_command_in_the_users_pages_runs_as_written() {
    let commands = shell_commands();
    assert!(commands.contains("ataxx play") && commands.contains("ataxx join kitchen-pc --auto 3"));
    for command in commands.iter().filter(|command| !needs_a_clone(command)) {
        if command.starts_with("ataxx-app") {
            let (desktop, path) = (Desktop::new(), path_with(&built("ataxx-app")));
            opens_the_window(
                &desktop,
                desktop.command("sh").args(["-c", command]).env("PATH", path),
            );
        } else if command.starts_with("ataxx bench") {
            // In a debug build it computes for longer than a terminal's test waits for a screen.
            let path = path_with(&built("ataxx"));
            assert!(
                run(Command::new("sh").args(["-c", command]).env("PATH", path)).ends_with(" nps\n")
            );
        } else {
            try_out(command);
        }
    }
}

#[test]
#[ignore = "needs network namespaces: run scripts/test --full"]
fn every_example_in_the_help_runs_as_written() {
    let help = run(Command::new(built("ataxx")).arg("--help"));
    let examples: Vec<_> = help.lines().filter(|line| line.starts_with("  ataxx ")).collect();
    assert!(!examples.is_empty());
    examples.iter().for_each(|line| try_out(line.trim().split("  ").next().unwrap()));
}
