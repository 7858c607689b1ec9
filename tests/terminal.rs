//! `ataxx` in a real pseudo-terminal.

#![cfg(test)]
#![cfg(target_os = "linux")]

mod promises;

use std::fs;
use std::process::Command;

use ataxx_rules::{Move, Position, Size};
use ataxx_tests::{Terminal, built, status_without_its_terminal};
use tempfile::TempDir;

const RIGHT: &str = "\x1b[C";
const DOWN: &str = "\x1b[B";

fn command(dir: &TempDir, flags: &str) -> Command {
    let mut command = Command::new(built("ataxx"));
    command.env("ATAXX_DATA_DIR", dir.path()).arg("play").args(flags.split_whitespace());
    command
}

fn play(dir: &TempDir, flags: &str) -> Terminal {
    let terminal = Terminal::start(&command(dir, flags));
    terminal.wait_for("You can also type");
    terminal
}

/// The board on the screen, with red to move. None while it is half drawn.
fn position(screen: &str, size: Size) -> Option<Position> {
    let row = |line: &str| -> String {
        let cells = line.chars().skip(4).step_by(3).take(size.width().into());
        let row: String = cells.map(|cell| if cell == '#' { '-' } else { cell }).collect();
        (1..=10).rev().fold(row, |row, run| row.replace(&".".repeat(run), &run.to_string()))
    };
    let rows: Vec<String> = screen.lines().skip(1).take(size.height().into()).map(row).collect();
    format!("{} x", rows.join("/")).parse().ok()
}

#[test]
fn a_whole_game_is_played_by_typing() {
    let (dir, size) = (TempDir::new().unwrap(), Size::new(5, 6).unwrap());
    let mut terminal = play(&dir, "--size 5x6 --barriers 10 --level 1");
    let (mut before, mut moves) = (None, 0);
    loop {
        let screen = terminal.wait_until("our turn or the end", |screen| {
            screen.contains("Game over")
                || screen.contains("Your turn") && position(screen, size) != before
        });
        if screen.contains("Game over") {
            break;
        }
        before = position(&screen, size);
        let now = before.unwrap();
        let best: Move = now.legal_moves().into_iter().max_by_key(|&mv| now.gain(mv)).unwrap();
        terminal.type_in(&format!("{best}\r"));
        moves += 1;
    }
    assert!(moves >= 2 && terminal.text().contains('#') && terminal.has_colour());
    terminal.type_in("new\r");
    terminal.wait_for("Your turn");
    terminal.type_in("q");
    assert!(terminal.end());
    // Two games, each with its lock file.
    assert_eq!(fs::read_dir(dir.path().join("games")).unwrap().count(), 4);
}

#[test]
fn arrow_keys_clone_and_jump_and_the_game_is_resumed_after_a_kill() {
    let dir = TempDir::new().unwrap();
    let mut terminal = play(&dir, "--two-players");
    terminal.type_in(&format!("{RIGHT}\r"));
    terminal.wait_for(" 7  X [X] . ");
    terminal.type_in("d4\r");
    terminal.wait_for("No piece can move to d4");
    terminal.type_in(&format!("{}\r{DOWN}{DOWN}", RIGHT.repeat(9)));
    terminal.wait_for(" 5  .  .  .  .  *  * [*]");
    terminal.type_in(" ");
    terminal.wait_for("Last move: g7g5");
    terminal.signal("KILL");
    drop(terminal);

    let mut terminal = play(&dir, "");
    terminal.wait_for("Last move: g7g5");
    terminal.type_in("u");
    terminal.wait_for("Last move: b7");
    terminal.type_in("redo\r");
    terminal.wait_for("Last move: g7g5");
    terminal.type_in("resign\r");
    terminal.wait_for("Game over. Blue wins: by resignation");
    terminal.type_in("\x03");
    assert!(terminal.end());
    play(&dir, "").wait_for("Level 2");
}

#[test]
fn three_play_and_the_first_move_goes_round() {
    let dir = TempDir::new().unwrap();
    let mut terminal = play(&dir, "--seats Ann,12,?");
    terminal.wait_for("Ann to move");
    terminal.type_in("b2\r");
    terminal.wait_for("Green to move");
    terminal.wait_for("Blue (level 12)");
    terminal.signal("KILL");
    drop(terminal);
    let mut terminal = play(&dir, "");
    terminal.wait_for("Green to move");
    terminal.type_in("new\r");
    terminal.wait_until("blue's first move", |it| it.contains(" g 0 2 ") || it.contains(" g 1 2 "));
    drop(terminal);

    let mut command = command(&dir, "--seats Ann,Ben,Cy,Di --fen");
    command.arg("xxgggg/xxgggg/oooogg/oooooo/oooxxo/xxxxx1 x 0 42 party");
    let mut terminal = Terminal::start(&command);
    terminal.wait_for("Ann to move");
    terminal.type_in("f1\r");
    terminal.wait_for("Game over. 1. Ann, 1. Ben, 3. Cy, 4. Di: the board is full");
}

#[test]
fn the_largest_board_fits_without_colour_and_follows_a_resize() {
    let dir = TempDir::new().unwrap();
    let terminal =
        Terminal::start(command(&dir, "--layout islands --colour blue").env("NO_COLOR", "1"));
    let screen = terminal.wait_for("Your turn");
    assert!(
        screen.contains(" a  b  c  d  e  f  g  h  i  j") && screen.contains("You can also type")
    );
    assert!(!terminal.has_colour());
    for (columns, rows) in [(1, 1), (34, 40)] {
        terminal.resize(columns, rows);
    }
    terminal.wait_for("at least");
    terminal.resize(35, 15);
    terminal.wait_for("i  j");
}

#[test]
fn a_hexagon_is_drawn_with_its_files_interlocked_and_is_played_by_arrows() {
    let dir = TempDir::new().unwrap();
    let mut terminal = play(&dir, "--size hex3 --two-players");
    let drawn = [
        "       5",
        "    4    [X]",
        " 3     .     .",
        "    O     .     O",
        " 2     .     .",
        "    .     .     .",
        " 1     .     .",
        "    X     .     X",
        "    a  .     .  e",
        "       b  O  d",
        "          c",
    ];
    let board = |screen: &str| -> Vec<String> {
        let left = |line: &str| line.chars().take(20).collect::<String>().trim_end().into();
        screen.lines().take(drawn.len()).map(left).collect()
    };
    terminal.wait_until("the board", |screen| board(screen) == drawn);
    terminal.type_in(&format!("{RIGHT}\r"));
    terminal.wait_for("Last move: d5");
    terminal.type_in("a3b2\r");
    terminal.wait_for("Last move: a3b2");
    drop(terminal);
    play(&dir, "--layout classic --colour blue").wait_for("Last move");
}

#[test]
fn every_signal_leaves_the_terminal_as_it_was() {
    for signal in ["INT", "TERM", "HUP", "QUIT"] {
        let dir = TempDir::new().unwrap();
        let terminal = play(&dir, "--level 12 --colour blue");
        terminal.signal(signal);
        assert!(!terminal.end(), "{signal}");
    }
}

#[test]
fn a_word_acts_once_though_its_first_letter_is_a_key() {
    let dir = TempDir::new().unwrap();
    let mut terminal = play(&dir, "--two-players");
    // The cursor stands on b7, where a stray Enter would clone.
    terminal.type_in(&format!("{RIGHT}g2\ra2\rg3\ra3\rg4\r"));
    for (keys, last) in [("", "g4"), ("undo\r", "a3"), ("u\r", "g3"), ("uuredo\r", "a2")] {
        terminal.type_in(keys);
        terminal.wait_until(last, |screen| {
            screen.contains(&format!("Last move: {last}"))
                && screen.lines().any(|line| line.trim() == ">")
        });
        assert!(!terminal.text().contains("neither"));
    }
    terminal.type_in("quit");
    terminal.wait_for("> quit");
    terminal.type_in("\r");
    assert!(terminal.end());
}

#[test]
fn one_q_asks_about_unsaved_moves_and_a_second_quits() {
    let dir = TempDir::new().unwrap();
    // No file can grow, as on a full disk.
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"trap "" XFSZ; ulimit -f 0; exec "$0" play --two-players"#]);
    let mut terminal = Terminal::start(shell.arg(built("ataxx")).env("ATAXX_DATA_DIR", dir.path()));
    terminal.wait_for("You can also type");
    terminal.type_in("g2\r");
    terminal.type_in("a2\rq");
    terminal.wait_for("Your latest moves are");
    terminal.type_in("g3\r");
    terminal.wait_for("Last move: g3");
    terminal.type_in("quit\rq");
    assert!(terminal.end());
}

#[test]
fn it_ends_when_its_terminal_goes_without_a_hang_up() {
    let dir = TempDir::new().unwrap();
    // The shell takes the hang-up, and passes none on.
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"trap : HUP; "$0" play"#]).arg(built("ataxx"));
    assert_eq!(status_without_its_terminal(shell.env("ATAXX_DATA_DIR", dir.path()), "Your"), 1);
}

#[test]
fn it_leaves_the_windows_files_alone_and_shares_no_game_with_another_terminal() {
    let dir = TempDir::new().unwrap();
    let windows =
        [("current.json", r#"{"version": 1, "game": "0"}"#), ("options.json", r#"{"version": 1}"#)];
    for (name, text) in windows {
        fs::write(dir.path().join(name), text).unwrap();
    }
    let mut first = play(&dir, "--two-players");
    first.type_in("g2\r");
    first.wait_for("Blue to move");
    play(&dir, "").wait_for("The last game is open in another program");
    first.type_in("a2\r");
    first.wait_for("Last move: a2");
    for (name, text) in windows {
        assert_eq!(fs::read_to_string(dir.path().join(name)).unwrap(), text);
    }
}
