#![cfg(test)]

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use ataxx_rules::{AnyPosition, Position, Size};

const MIDDLE_GAME: &str = "xx4x/xo3x1/xoo4/3o3/2o4/1ooo1o1/oo4o x 1 15";

struct Uai {
    process: Child,
    lines: Receiver<String>,
}

impl Uai {
    fn start() -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ataxx"));
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (output, (sender, lines)) = (process.stdout.take().unwrap(), mpsc::channel());
        thread::spawn(move || {
            BufReader::new(output).lines().try_for_each(|line| sender.send(line.unwrap()))
        });
        Self { process, lines }
    }

    fn send(&mut self, text: impl AsRef<[u8]>) {
        self.process.stdin.as_ref().unwrap().write_all(&[text.as_ref(), b"\n"].concat()).unwrap();
    }

    /// The lines up to the first that starts with `last`.
    fn ask(&mut self, text: &str, last: &str) -> Vec<String> {
        self.send(text);
        let mut lines: Vec<String> = Vec::new();
        while !lines.last().is_some_and(|line| line.starts_with(last)) {
            lines.push(self.lines.recv_timeout(Duration::from_secs(60)).expect(last));
        }
        lines
    }

    fn best(&mut self, text: &str) -> String {
        self.ask(text, "bestmove").pop().unwrap().replace("bestmove ", "")
    }

    /// Ends the input, and gives the lines that were still to come.
    fn end(mut self) -> Vec<String> {
        drop(self.process.stdin.take());
        assert!(self.process.wait().unwrap().success());
        self.lines.iter().collect()
    }
}

impl Drop for Uai {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn after<'a>(line: &'a str, key: &str) -> &'a str {
    line.split(' ').skip_while(|&word| word != key).nth(1).unwrap()
}

#[test]
fn it_announces_its_options() {
    assert_eq!(
        Uai::start().ask("uai", "uaiok")[2..],
        [
            "option name Threads type spin default 1 min 1 max 256",
            "option name Hash type spin default 16 min 1 max 32768",
            "option name MultiPV type spin default 1 min 1 max 256",
            "option name Level type spin default 0 min 0 max 12",
            "option name Move Overhead type spin default 0 min 0 max 5000",
            "option name Character type combo default none var none var sprout var gobble var hopper \
             var ivy var brick var dot var misty var trixie",
            "uaiok",
        ]
    );
}

#[test]
fn every_limit_ends_a_search_with_a_legal_move() {
    let (mut uai, start) = (Uai::start(), Position::start(Size::STANDARD));
    uai.send("setoption name threads value 2\r\nsetoption name Hash value 3\r");
    for limit in [
        "depth 0",
        "depth 4",
        "nodes 0",
        "nodes 99999999999999999999999 depth 2",
        "movetime 0",
        "movetime 20",
        "mate 1",
        "btime 200 wtime 99999999 binc 1 winc 99999",
        "btime -5 wtime -5",
        "wtime 200",
        "btime 200.5 wtime 2e2 binc 0.0 winc -0.5",
        "btime 200 wtime 200 movestogo 1",
        "btime 99999999999999999999 binc 99999999999999999999 movestogo 0 depth 3",
    ] {
        assert!(start.parse_move(&uai.best(&format!("go {limit}"))).is_ok(), "{limit}");
    }
    assert_eq!(uai.best("go searchmoves a7c5 depth 3"), "a7c5");
    // Blue goes by the other clock.
    uai.best("position startpos moves g2\ngo btime 99999999 wtime 100");
}

#[test]
fn every_go_gets_a_move_and_says_what_it_ignores() {
    let (mut uai, start) = (Uai::start(), Position::start(Size::STANDARD));
    for (limits, cause) in [
        ("nodes 500 simulations 500", "\"simulations\" is not a limit"),
        ("ponder", "\"ponder\" is not a limit"),
        ("ponder btime 100 wtime 100", "\"ponder\" is not a limit"),
        ("movetime depth 2", "movetime needs a number"),
        ("depth 2 searchmoves d4", "d4 is not legal"),
    ] {
        let lines = uai.ask(&format!("go {limits}"), "bestmove");
        assert!(lines[0].starts_with("info string ") && lines[0].contains(cause), "{lines:?}");
        assert!(lines[1].starts_with("info depth"), "{lines:?}");
        assert!(start.parse_move(after(lines.last().unwrap(), "bestmove")).is_ok());
    }
    assert_eq!(uai.best("go searchmoves d4 a7c5 depth 2"), "a7c5");
}

#[test]
fn moves_are_played_on_the_current_position() {
    let mut uai = Uai::start();
    for (commands, fen) in [
        ("moves g2\nmoves a2 Pc7", "2x3o/7/7/7/7/o5x/o5x o 1 2"),
        ("position fen Ppp4/ppp4/ppp4/7/7/7/7 w 0 1 moves a7a7", "xoo4/ooo4/ooo4/7/7/7/7 o 1 1"),
    ] {
        assert_eq!(uai.ask(&format!("{commands}\nd"), "FEN").pop(), Some(format!("FEN: {fen}")));
    }
}

#[test]
fn isready_stop_and_quit_are_heard_behind_any_work() {
    for (work, end) in [("go perft 12", "info string the count was"), ("go depth 99", "bestmove")] {
        let mut uai = Uai::start();
        let waiting = "setoption name Hash value 2\nuainewgame\nmoves g2\nd";
        let lines = uai.ask(&format!("{work}\n{waiting}\nisready"), "readyok");
        assert!(lines.iter().all(|line| line.starts_with("info depth") || line == "readyok"));
        let lines = uai.ask("stop\nisready", "readyok");
        assert!(lines.iter().any(|line| line.starts_with(end)), "{lines:?}");
        assert_eq!(lines[lines.len() - 2], "FEN: x5o/7/7/7/7/6x/o5x o 0 1");
        uai.send(format!("{work}\n{work}\nquit"));
        assert_eq!(uai.end().iter().filter(|line| line.starts_with(end)).count(), 2);
    }
}

#[test]
fn a_script_gets_all_its_answers_in_order() {
    let mut uai = Uai::start();
    uai.send(format!("{}perft 6\nuai", "go depth 1\n".repeat(1500)));
    let lines = uai.end();
    assert_eq!(lines.iter().filter(|line| line.starts_with("bestmove")).count(), 1500);
    assert_eq!(lines[lines.len() - 10], "nodes 141865520");

    let mut uai = Uai::start();
    uai.send("perft 4\nquit");
    assert_eq!(uai.end().last().unwrap(), "nodes 155888");
}

#[test]
fn an_infinite_search_answers_isready_and_holds_its_move_until_stop() {
    let mut uai = Uai::start();
    for position in ["startpos", "fen x2o3/7/7/7/7/7/7 x"] {
        uai.ask(&format!("position {position}\ngo infinite"), "info depth 1");
        let lines = [uai.ask("isready", "readyok"), uai.ask("isready", "readyok")].concat();
        assert!(lines.iter().all(|line| !line.starts_with("bestmove")));
        assert_ne!(uai.best("stop"), "0000");
    }
    assert_eq!(uai.ask("stop\nisready", "readyok"), ["readyok"]);
}

#[test]
fn the_end_of_the_input_lets_limited_searches_finish_and_stops_the_others() {
    let mut uai = Uai::start();
    uai.send("go infinite\ngo depth 9\ngo");
    let lines = uai.end();
    let searches: Vec<_> = lines.split_inclusive(|line| line.starts_with("bestmove")).collect();
    assert_eq!(searches.len(), 3);
    assert_eq!(after(&searches[1][searches[1].len() - 2], "depth"), "9");

    let mut uai = Uai::start();
    uai.send("go depth 100\ngo depth 100\nquit\nuai");
    assert!(!uai.end().contains(&"uaiok".into()));
}

#[test]
fn searches_repeat_after_a_new_game_and_in_a_new_process() {
    let search = |uai: &mut Uai| {
        let lines =
            uai.ask(&format!("uainewgame\nposition fen {MIDDLE_GAME}\ngo nodes 30000"), "bestmove");
        let timeless = |line: &String| {
            line.split_once(" nps ")
                .map(|(start, rest)| format!("{start} {:?}", rest.split_once("pv").unwrap().1))
        };
        lines.iter().filter_map(timeless).collect::<Vec<_>>()
    };
    let mut uai = Uai::start();
    let first = search(&mut uai);
    assert!(first.len() > 5);
    assert_eq!([search(&mut uai), search(&mut Uai::start())], [first.clone(), first]);
}

#[test]
fn it_shows_several_lines_and_counts_a_win_in_moves() {
    let mut uai = Uai::start();
    let lines = uai.ask("setoption name MultiPV value 256\ngo depth 1", "bestmove");
    assert!(
        lines[..16].iter().map(|line| after(line, "multipv").parse::<u8>().unwrap()).eq(1..=16)
    );
    assert_eq!(lines[16], format!("bestmove {}", after(&lines[0], "pv")));
    let lines = uai.ask("position fen x2o3/7/7/7/7/7/7 x\ngo depth 1", "bestmove");
    assert_eq!(after(&lines[0], "mate"), "1");
}

#[test]
fn it_passes_and_says_when_the_game_is_over() {
    let mut uai = Uai::start();
    assert_eq!(uai.best("position fen x--4/---4/---4/7/7/7/o6 x\ngo depth 3"), "0000");
    let lines = uai.ask("position fen x6/7/7/7/7/7/7 o\ngo depth 3", "bestmove");
    assert_eq!(lines, ["info string the game is over", "bestmove 0000"]);
}

#[test]
fn a_move_overhead_that_takes_all_the_time_leaves_only_depth_1() {
    let mut uai = Uai::start();
    uai.send("setoption name move  overhead value 5000");
    for limit in ["movetime 5000", "btime 5000 binc 1000"] {
        let lines = uai.ask(&format!("go {limit}"), "bestmove");
        assert_eq!((lines.len(), after(&lines[0], "depth")), (2, "1"), "{lines:?}");
    }
}

#[test]
fn every_level_plays_on_the_largest_board() {
    let (mut uai, mut position) = (Uai::start(), Position::start(Size::new(10, 10).unwrap()));
    for level in 0..=12 {
        let request =
            format!("setoption name Level value {level}\nposition fen {position}\ngo movetime 20");
        position = position.play(uai.best(&request).parse().unwrap()).unwrap();
    }
    assert_eq!(position.move_number(), 7);
}

#[test]
fn a_character_plays_in_its_style() {
    let mut uai = Uai::start();
    // Blue is walled in, so there is no reply to overlook, and taste alone decides under any seed.
    uai.send("position fen 4--o/4---/4---/7/7/1x5/7 x\nsetoption name Level value 7");
    for (character, liked) in [("Ivy", "a1"), ("dot", "c3")].repeat(50) {
        let request = format!("setoption name character value {character}\ngo searchmoves a1 c3");
        assert_eq!(uai.best(&request), liked, "{character}");
    }
}

#[test]
fn a_character_without_a_level_plays_at_the_top_one_until_it_is_unset() {
    let mut uai = Uai::start();
    let lines = uai.ask("setoption name Character value ivy\ngo nodes 100", "bestmove");
    assert_eq!(lines.len(), 1, "{lines:?}");
    let lines = uai.ask("setoption name Character value none\ngo nodes 100", "bestmove");
    assert!(lines[0].starts_with("info depth"), "{lines:?}");
}

#[test]
fn a_bad_line_gets_one_info_string_and_changes_nothing() {
    let mut uai = Uai::start();
    let before = uai.ask("position startpos moves g2 a2\nd", "FEN");
    let too_long = format!("position startpos{}", " ".repeat(1 << 20));
    for (line, cause) in [
        (&b"hello"[..], "\"hello\" is not a command"),
        (b"\x1b[2J\xff", "\"\\u{1b}[2J\u{fffd}\" is not a command"),
        (b"position", "position startpos|fen"),
        (b"position fen x5o/7/7/6/7/7/o5x x", "row 4 has 6 squares"),
        (b"position startpos moves g2 g2", "move 2: g2 is not legal"),
        (b"moves f2 d4", "move 2: d4 is not legal"),
        (b"setoption name Hash value 0", "from 1 to 32768"),
        (b"setoption name Level value 13", "from 0 to 12"),
        (b"setoption name Move Overhead value -1", "Move Overhead, from 0 to 5000"),
        (
            b"setoption name Character value bob",
            "\"bob\" is not a value of Character: none, sprout",
        ),
        (b"setoption name Luck value 1", "\"Luck\" is not"),
        (b"perft -1", "\"-1\" is not"),
        (too_long.as_bytes(), "limit of 1 MB"),
    ] {
        uai.send(line);
        let lines = uai.ask("d", "FEN");
        assert!(lines[0].starts_with("info string ") && lines[0].contains(cause), "{}", lines[0]);
        assert_eq!(lines[1..], before);
    }
}

#[test]
fn it_draws_estimates_and_counts() {
    let mut uai = Uai::start();
    assert_eq!(
        uai.ask("position fen x3o/5/2-2/5/o3x x moves b5\nd", "FEN").join("\n"),
        " 5  x x . . o\n 4  . . . . .\n 3  . . - . .\n 2  . . . . .\n 1  o . . . x\n    a b c d e\n\
         FEN: xx2o/5/2-2/5/o3x o 0 1"
    );
    assert!(after(&uai.ask("eval", "eval")[0], "eval").parse::<i32>().is_ok());
    let lines = uai.ask("position startpos\nperft 3", "nodes");
    assert_eq!((lines.len(), lines[16].as_str()), (17, "nodes 6460"));
}

#[test]
fn bench_ends_with_the_same_nodes_every_time() {
    let nodes = || {
        let output =
            Command::new(env!("CARGO_BIN_EXE_ataxx")).args(["bench", "--depth", "6"]).output();
        let text = String::from_utf8(output.unwrap().stdout).unwrap();
        let words: Vec<&str> = text.lines().last().unwrap().split(' ').collect();
        assert!(matches!(words[..], [_, "nodes", rate, "nps"] if rate.parse::<u64>().is_ok()));
        words[0].parse::<u64>().unwrap()
    };
    assert_eq!(nodes(), nodes());
}

#[test]
fn it_plays_a_party_at_every_level_and_at_full_strength() {
    let (mut uai, start) = (Uai::start(), "x4o/6/6/6/6/y4g x 0 1 party");
    let (mut position, mut moves) = (start.parse::<AnyPosition>().unwrap(), String::new());
    for level in (0..=12).cycle() {
        uai.send(format!("setoption name Level value {level}\nposition fen {start} moves{moves}"));
        let best = uai.best("go movetime 2");
        if position.ending().is_some() {
            assert_eq!(best, "0000");
            break;
        }
        position = position.play(best.parse().unwrap()).unwrap();
        moves += &format!(" {best}");
    }
    assert_eq!(uai.ask("d", "FEN").pop().unwrap(), format!("FEN: {position}"));
    uai.send(format!("position fen {start}"));
    assert_eq!(uai.ask("eval", "info"), ["info string eval is only for two players"]);
    assert_eq!(uai.best("go infinite searchmoves a6c4\nstop"), "a6c4");
}
