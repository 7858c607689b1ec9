//! The Universal Ataxx Interface, on standard input and output. docs/uai.md describes it.

mod command;
mod input;
mod options;
mod thinking;

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use ataxx_engine::{Engine, Level, expected_points};
use ataxx_rules::{Cell, Position, Side, Size, Square, perft};
use command::{Command, Go};
use input::Input;
use options::Setting;
use thinking::{Question, Thinking};

use crate::{Outcome, print, say};

struct Session {
    engine: Arc<Engine>,
    position: Position,
    lines: usize,
    level: Option<Level>,
    thinking: Option<Thinking>,
}

pub(crate) fn run() -> Outcome {
    if io::stdin().is_terminal() {
        say(
            "This is the engine, waiting for UAI commands. To play, type quit and run `ataxx play`, or see `ataxx --help`.",
        );
    }
    let position = Position::start(Size::STANDARD);
    let mut session =
        Session { engine: Arc::default(), position, lines: 1, level: None, thinking: None };
    for Input { command, stop } in input::lines()? {
        let reply = match command {
            Ok(Command::Quit) => break,
            command => command.and_then(|command| session.obey(command, stop)),
        };
        for line in reply.unwrap_or_else(|error| vec![format!("info string {error}")]) {
            print(&line)?;
        }
    }
    session.wait();
    Ok(())
}

impl Session {
    /// Gives the lines to print.
    fn obey(&mut self, command: Command, stop: Arc<AtomicBool>) -> Result<Vec<String>, String> {
        match command {
            Command::Uai => return Ok(introduction()),
            Command::IsReady => return Ok(vec!["readyok".into()]),
            Command::Display => return Ok(diagram(&self.position)),
            Command::Eval => return Ok(vec![self.estimate()]),
            Command::Perft(depth) => {
                self.wait();
                return Ok(split_perft(&self.position, depth));
            }
            Command::NewGame => {
                self.idle_engine()?.clear();
                self.position = Position::start(Size::STANDARD);
            }
            Command::Set(setting, value) => self.set(setting, value)?,
            Command::Position(position) => self.position = position,
            Command::Go(go) => self.go(go, stop)?,
            Command::Stop | Command::Quit => self.wait(),
            Command::Nothing => {}
        }
        Ok(Vec::new())
    }

    fn wait(&mut self) {
        if let Some(thinking) = self.thinking.take() {
            thinking.finish();
        }
    }

    fn idle_engine(&mut self) -> Result<&mut Engine, &'static str> {
        self.wait();
        Arc::get_mut(&mut self.engine).ok_or("the engine is still searching")
    }

    fn set(&mut self, setting: Setting, value: usize) -> Result<(), String> {
        match setting {
            Setting::Threads => self.idle_engine()?.set_threads(value),
            Setting::Hash => {
                if !self.idle_engine()?.set_table_bytes(value.saturating_mul(1 << 20)) {
                    return Err(format!("there is no memory for a Hash of {value} MB"));
                }
            }
            Setting::MultiPV => self.lines = value,
            Setting::Level => self.level = Level::new(value as u8),
        }
        Ok(())
    }

    fn go(&mut self, go: Go, stop: Arc<AtomicBool>) -> Result<(), String> {
        let question =
            Question { position: self.position, go, lines: self.lines, level: self.level };
        let query = question.query()?;
        self.wait();
        let thinking = Thinking::start(Arc::clone(&self.engine), question, query, stop);
        self.thinking = Some(thinking.map_err(|error| format!("can't start a search: {error}"))?);
        Ok(())
    }

    fn estimate(&self) -> String {
        if self.position.outcome().is_some() {
            return "info string the game is over".into();
        }
        let score = self.engine.estimate(&self.position);
        let percent = 100.0 * expected_points(score);
        format!("eval {score} ({percent:.0}% of the points for the side to move)")
    }
}

fn introduction() -> Vec<String> {
    let name = concat!("id name Ataxx ", env!("CARGO_PKG_VERSION"));
    let options = Setting::ALL.map(|setting| setting.to_string());
    let identity = [name, "id author the Ataxx project"].map(String::from);
    identity.into_iter().chain(options).chain(["uaiok".into()]).collect()
}

fn diagram(position: &Position) -> Vec<String> {
    let (width, height) = (position.size().width(), position.size().height());
    let symbol = |square| match position.cell(square) {
        Cell::Piece(Side::Red) => " x",
        Cell::Piece(Side::Blue) => " o",
        Cell::Barrier => " -",
        Cell::Empty => " .",
    };
    let row = |rank: u8| {
        let squares = (0..width).filter_map(|file| Square::new(file, rank));
        format!("{:2} {}", rank + 1, squares.map(symbol).collect::<String>())
    };
    let files: String = ('a'..).take(width.into()).flat_map(|file| [' ', file]).collect();
    (0..height).rev().map(row).chain([format!("   {files}"), format!("FEN: {position}")]).collect()
}

fn split_perft(position: &Position, depth: u8) -> Vec<String> {
    let (mut lines, mut total) = (Vec::new(), u64::from(depth == 0));
    for mv in position.legal_moves().into_iter().filter(|_| depth > 0) {
        let leaves = position.play(mv).map_or(0, |after| perft(&after, depth - 1));
        lines.push(format!("{mv} {leaves}"));
        total += leaves;
    }
    lines.push(format!("nodes {total}"));
    lines
}
