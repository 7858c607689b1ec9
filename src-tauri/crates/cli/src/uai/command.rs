//! Reads a UAI line. Nothing here acts, so a bad line changes nothing.

use std::time::Duration;

use ataxx_engine::Character;
use ataxx_rules::{AnyPosition, Move, MoveError, Position, Size};

use super::options::{CHARACTER, NO_CHARACTER, Setting, character_values};

pub(super) enum Command {
    Uai,
    IsReady,
    NewGame,
    Set(Setting, usize),
    SetCharacter(Option<Character>),
    Position(AnyPosition),
    /// To be played on the current position.
    Moves(Vec<String>),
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
    /// What was left out, and why. The rest is obeyed, since the client waits for a move.
    pub(super) ignored: Vec<String>,
}

type Parsed<T> = Result<T, String>;

pub(super) fn parse(line: &str) -> Parsed<Command> {
    let words: Vec<&str> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
    Ok(match words[..] {
        [] | ["debug", "on" | "off"] | ["ponderhit"] => Command::Nothing,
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
        ["setoption", "name", name, "value", value] if name.eq_ignore_ascii_case(CHARACTER) => {
            Command::SetCharacter(character(value)?)
        }
        ["setoption", "name", ref name @ .., "value", value] => {
            let name = name.join(" ");
            let setting = Setting::named(&name).ok_or_else(|| not_a("name of an option", &name))?;
            Command::Set(setting, setting_value(setting, value)?)
        }
        ["setoption", ..] => return Err("write: setoption name NAME value VALUE".into()),
        ["position", ref rest @ ..] => Command::Position(position(rest)?),
        ["moves", ref moves @ ..] => Command::Moves(moves.iter().map(|&it| it.into()).collect()),
        ["go", ref rest @ ..] => Command::Go(go(rest)),
        _ => return Err(not_a("command", line.trim())),
    })
}

/// Quotes the start of `text`, with control characters escaped.
fn not_a(kind: &str, text: &str) -> String {
    format!("{:?} is not a {kind}", text.chars().take(40).collect::<String>())
}

fn setting_value(setting: Setting, text: &str) -> Parsed<usize> {
    let (name, range) = (setting.name(), setting.range());
    let kind = format!("value of {name}, from {} to {}", range.start(), range.end());
    text.parse().ok().filter(|value| range.contains(value)).ok_or_else(|| not_a(&kind, text))
}

fn character(text: &str) -> Parsed<Option<Character>> {
    if text.eq_ignore_ascii_case(NO_CHARACTER) {
        return Ok(None);
    }
    let kind = format!("value of {CHARACTER}: {}", character_values().join(", "));
    Character::find(text).map(Some).ok_or_else(|| not_a(&kind, text))
}

fn position(words: &[&str]) -> Parsed<AnyPosition> {
    let (start, moves) = match words.iter().position(|&word| word == "moves") {
        Some(index) => (&words[..index], &words[index + 1..]),
        None => (words, &[][..]),
    };
    let start = match start {
        ["startpos"] => Position::start(Size::STANDARD).into(),
        ["fen", fen @ ..] => fen.join(" ").parse().map_err(|error| format!("bad FEN: {error}"))?,
        _ => return Err("write: position startpos|fen FEN [moves MOVE...]".into()),
    };
    after_moves(start, moves)
}

pub(super) fn after_moves(start: AnyPosition, moves: &[impl AsRef<str>]) -> Parsed<AnyPosition> {
    (1..).zip(moves).try_fold(start, |position: AnyPosition, (number, text)| {
        let blame = |error: MoveError| format!("move {number}: {error}");
        position.play(position.parse_move(text.as_ref()).map_err(blame)?).map_err(blame)
    })
}

fn go(words: &[&str]) -> Go {
    let (mut go, mut words) = (Go::default(), words.iter().copied().peekable());
    while let Some(word) = words.next() {
        match word {
            "infinite" => go.infinite = true,
            "searchmoves" => {
                while let Some(text) = words.next_if(|text| text.parse::<Move>().is_ok()) {
                    go.moves.push(text.into());
                }
            }
            _ => {
                let value = words.next_if(|text| number(text).is_some()).and_then(number);
                if let Err(cause) = go.set_limit(word, value) {
                    go.ignored.push(cause);
                }
            }
        }
    }
    go
}

impl Go {
    fn set_limit(&mut self, name: &str, value: Option<u64>) -> Parsed<()> {
        let number = || value.ok_or_else(|| format!("{name} needs a number"));
        let millis = || number().map(Duration::from_millis);
        let plies = |count: u64| Some(count.try_into().unwrap_or(u8::MAX));
        match name {
            "movetime" => self.move_time = Some(millis()?),
            "btime" => self.times[0] = Some(millis()?),
            "wtime" => self.times[1] = Some(millis()?),
            "binc" => self.increments[0] = millis()?,
            "winc" => self.increments[1] = millis()?,
            "depth" => self.depth = plies(number()?),
            // The search looks twice as deep as a win is long before it takes it for the shortest.
            "mate" => self.depth = plies(number()?.saturating_mul(4)),
            "nodes" => self.nodes = Some(number()?),
            "movestogo" => self.moves_to_go = number()?.try_into().ok().filter(|&moves| moves > 0),
            _ => return Err(not_a("limit", name)),
        }
        Ok(())
    }
}

/// Rounded down. Referees send a negative time for a clock that has run out, which counts as zero.
fn number(text: &str) -> Option<u64> {
    text.parse::<f64>().ok().filter(|number| !number.is_nan()).map(|number| number as u64)
}
