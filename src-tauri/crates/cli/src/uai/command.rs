//! Reads a UAI line. Nothing here acts, so a bad line changes nothing.

use std::num::IntErrorKind;
use std::time::Duration;

use ataxx_rules::{Move, MoveError, Position, Size};

use super::options::Setting;

pub(super) enum Command {
    Uai,
    IsReady,
    NewGame,
    Set(Setting, usize),
    Position(Position),
    Go(Go),
    Stop,
    Quit,
    Display,
    Eval,
    Perft(u8),
    Nothing,
}

#[derive(Default)]
pub(super) struct Go {
    pub(super) depth: Option<u8>,
    pub(super) nodes: Option<u64>,
    pub(super) move_time: Option<Duration>,
    /// Red's, then blue's.
    pub(super) times: [Option<Duration>; 2],
    pub(super) increments: [Duration; 2],
    pub(super) moves_to_go: Option<u32>,
    pub(super) infinite: bool,
    /// As written: a clone's long form can be read only with the position.
    pub(super) moves: Vec<String>,
}

type Parsed<T> = Result<T, String>;

pub(super) fn parse(line: &str) -> Parsed<Command> {
    let words: Vec<&str> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
    Ok(match words[..] {
        [] | ["debug", "on" | "off"] => Command::Nothing,
        ["uai"] => Command::Uai,
        ["isready"] => Command::IsReady,
        ["uainewgame"] => Command::NewGame,
        ["stop"] => Command::Stop,
        ["quit"] => Command::Quit,
        ["d"] => Command::Display,
        ["eval"] => Command::Eval,
        ["perft" | "split", depth] | ["go", "perft", depth] => {
            Command::Perft(depth.parse().map_err(|_| not_a("depth up to 255", depth))?)
        }
        ["perft" | "split", ..] => return Err("write: perft DEPTH".into()),
        ["setoption", "name", name, "value", value] => {
            let setting = Setting::named(name).ok_or_else(|| not_a("name of an option", name))?;
            Command::Set(setting, setting.read(value)?)
        }
        ["setoption", ..] => return Err("write: setoption name NAME value NUMBER".into()),
        ["position", ref rest @ ..] => Command::Position(position(rest)?),
        ["go", ref rest @ ..] => Command::Go(go(rest)?),
        _ => return Err(not_a("command", line.trim())),
    })
}

/// Quotes the start of `text`, with control characters escaped.
pub(super) fn not_a(kind: &str, text: &str) -> String {
    format!("{:?} is not a {kind}", text.chars().take(40).collect::<String>())
}

fn position(words: &[&str]) -> Parsed<Position> {
    let (start, moves) = match words.iter().position(|&word| word == "moves") {
        Some(index) => (&words[..index], &words[index + 1..]),
        None => (words, &[][..]),
    };
    let start = match start {
        ["startpos"] => Position::start(Size::STANDARD),
        ["fen", fen @ ..] => fen.join(" ").parse().map_err(|error| format!("bad FEN: {error}"))?,
        _ => return Err("write: position startpos|fen FEN [moves MOVE...]".into()),
    };
    (1..).zip(moves).try_fold(start, |position: Position, (number, text)| {
        let blame = |error: MoveError| format!("move {number}: {error}");
        position.play(position.parse_move(text).map_err(blame)?).map_err(blame)
    })
}

fn go(words: &[&str]) -> Parsed<Go> {
    let (mut go, mut words) = (Go::default(), words.iter().copied().peekable());
    while let Some(word) = words.next() {
        let mut number = || number(words.next().ok_or(format!("{word} needs a number"))?);
        let mut millis = || number().map(Duration::from_millis);
        match word {
            "movetime" => go.move_time = Some(millis()?),
            "btime" => go.times[0] = Some(millis()?),
            "wtime" => go.times[1] = Some(millis()?),
            "binc" => go.increments[0] = millis()?,
            "winc" => go.increments[1] = millis()?,
            "depth" => go.depth = Some(number()?.try_into().unwrap_or(u8::MAX)),
            // The search looks twice as deep as a win is long before it takes it for the shortest.
            "mate" => go.depth = Some(number()?.saturating_mul(4).try_into().unwrap_or(u8::MAX)),
            "nodes" => go.nodes = Some(number()?),
            "movestogo" => go.moves_to_go = number()?.try_into().ok().filter(|&moves| moves > 0),
            "infinite" => go.infinite = true,
            "searchmoves" => {
                while let Some(text) = words.next_if(|text| text.parse::<Move>().is_ok()) {
                    go.moves.push(text.into());
                }
            }
            _ => return Err(not_a("limit", word)),
        }
    }
    Ok(go)
}

/// Referees send a negative time for a clock that has run out, which counts as zero.
fn number(text: &str) -> Parsed<u64> {
    match text.parse::<i64>() {
        Ok(number) => Ok(number.try_into().unwrap_or(0)),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(u64::MAX),
        Err(_) => Err(not_a("whole number", text)),
    }
}
