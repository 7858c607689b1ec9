//! The Universal Ataxx Interface, on standard input and output. docs/uai.md describes it.

mod command;
mod counting;
mod event;
mod input;
mod job;
mod options;
mod thinking;

use std::collections::VecDeque;
use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{self, SyncSender};
use std::time::Duration;

use ataxx_engine::{Engine, Level, expected_points};
use ataxx_rules::{AnyPosition, Cell, Position, Size, Square};
use command::{Command, Go};
use event::{Event, Line};
use job::{Job, Kind};
use options::{CHARACTER, NO_CHARACTER, Setting, character_values};
use thinking::{GoOptions, Question};

use crate::output::{Outcome, print, say};

/// With this many lines waiting for a job, no more are read until it ends.
const MAX_WAITING: usize = 1024;
/// A count this short is whole and in order, even with `isready` or `quit` right behind it.
const SHORT_COUNT: Duration = Duration::from_millis(500);

struct Session {
    engine: Arc<Engine>,
    position: AnyPosition,
    options: GoOptions,
    job: Option<Job>,
    /// The first waits for the job, and the others for the first.
    waiting: VecDeque<Line>,
    events: SyncSender<Event>,
}

pub(crate) fn run() -> Outcome {
    if io::stdin().is_terminal() {
        say(
            "This is the engine, waiting for UAI commands. To play, type quit and run `ataxx play`, or see `ataxx --help`.",
        );
    }
    let (events, received) = mpsc::sync_channel(16);
    input::start(events.clone())?;
    let mut session = Session {
        engine: Arc::default(),
        position: Position::start(Size::STANDARD).into(),
        options: GoOptions {
            lines: 1,
            level: None,
            character: None,
            move_overhead: Duration::ZERO,
        },
        job: None,
        waiting: VecDeque::new(),
        events,
    };
    for event in received {
        match event {
            Event::Line(Ok(Command::IsReady)) => print("readyok")?,
            Event::Line(Ok(Command::Stop)) => session.finish_all(Job::stop)?,
            Event::Line(Ok(Command::Quit)) => return Ok(session.finish_all(Job::stop)?),
            Event::Line(line) => session.waiting.push_back(line),
            Event::JobDone => {}
            Event::EndOfInput => break,
        }
        session.advance()?;
    }
    Ok(session.finish_all(|_| {})?)
}

impl Session {
    /// Obeys the waiting lines, up to one that has to wait on.
    fn advance(&mut self) -> io::Result<()> {
        while self.waiting.len() >= MAX_WAITING || !self.is_held_up() {
            let Some(line) = self.waiting.pop_front() else { break };
            if self.job.as_ref().is_some_and(|job| job.kind == Kind::Count) {
                self.wait();
            }
            let reply = line.and_then(|command| self.obey(command));
            for line in reply.unwrap_or_else(|error| vec![format!("info string {error}")]) {
                print(&line)?;
            }
        }
        Ok(())
    }

    fn is_held_up(&self) -> bool {
        let needs_the_engine = matches!(
            self.waiting.front(),
            Some(Ok(Command::Go(_)
                | Command::Perft(_)
                | Command::NewGame
                | Command::Set(Setting::Threads | Setting::Hash, _)))
        );
        let running = self.job.as_ref().filter(|job| !job.ends_within(Duration::ZERO));
        running.is_some_and(|job| match job.kind {
            Kind::Search => needs_the_engine,
            Kind::EndlessSearch => false,
            // Nothing is printed in among its lines.
            Kind::Count => true,
        })
    }

    /// Obeys all the waiting lines. Each job is given to `hurry`, and then waited for.
    fn finish_all(&mut self, hurry: fn(&Job)) -> io::Result<()> {
        while let Some(job) = &self.job {
            hurry(job);
            self.wait();
            self.advance()?;
        }
        Ok(())
    }

    /// Gives the lines to print.
    fn obey(&mut self, command: Command) -> Result<Vec<String>, String> {
        match command {
            Command::Uai => return Ok(introduction()),
            Command::Display => return Ok(diagram(&self.position)),
            Command::Eval => return Ok(vec![self.estimate()]),
            Command::Perft(depth) => self.count(depth)?,
            Command::NewGame => {
                self.idle_engine()?.clear();
                self.position = Position::start(Size::STANDARD).into();
            }
            Command::Set(setting, value) => self.set(setting, value)?,
            Command::SetCharacter(character) => self.options.character = character,
            Command::Position(position) => self.position = position,
            Command::Moves(moves) => self.position = command::after_moves(self.position, &moves)?,
            Command::Go(go) => self.go(go)?,
            // The first three never wait: `run` answers them.
            Command::IsReady | Command::Stop | Command::Quit | Command::Nothing => {}
        }
        Ok(Vec::new())
    }

    fn start(
        &mut self,
        kind: Kind,
        work: impl FnOnce(&AtomicBool) + Send + 'static,
    ) -> Result<&Job, String> {
        self.wait();
        let job = Job::start(kind, self.events.clone(), work);
        Ok(self.job.insert(job.map_err(|error| format!("can't start a thread: {error}"))?))
    }

    fn wait(&mut self) {
        if let Some(job) = self.job.take() {
            job.finish();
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
            Setting::MultiPV => self.options.lines = value,
            Setting::Level => self.options.level = Level::new(value as u8),
            Setting::MoveOverhead => {
                self.options.move_overhead = Duration::from_millis(value as u64)
            }
        }
        Ok(())
    }

    fn go(&mut self, go: Go) -> Result<(), String> {
        let question = Question::new(self.position, go, self.options);
        let kind = if question.is_endless() { Kind::EndlessSearch } else { Kind::Search };
        let engine = Arc::clone(&self.engine);
        self.start(kind, move |stop| question.answer(&engine, stop)).map(drop)
    }

    fn count(&mut self, depth: u8) -> Result<(), String> {
        let position = self.position;
        let count = move |stop: &AtomicBool| drop(counting::split_perft(&position, depth, stop));
        self.start(Kind::Count, count)?.ends_within(SHORT_COUNT);
        Ok(())
    }

    fn estimate(&self) -> String {
        if self.position.ending().is_some() {
            return "info string the game is over".into();
        }
        let Some(position) = self.position.of_two() else {
            return "info string eval is only for two players".into();
        };
        let score = self.engine.estimate(&position);
        let percent = 100.0 * expected_points(score);
        format!("eval {score} ({percent:.0}% of the points for the side to move)")
    }
}

fn introduction() -> Vec<String> {
    let name = concat!("id name Ataxx ", env!("CARGO_PKG_VERSION"));
    let options = Setting::ALL.map(|setting| setting.to_string());
    let identity = [name, "id author the Ataxx project"].map(String::from);
    let values = character_values().join(" var ");
    let character =
        format!("option name {CHARACTER} type combo default {NO_CHARACTER} var {values}");
    identity.into_iter().chain(options).chain([character, "uaiok".into()]).collect()
}

fn diagram(position: &AnyPosition) -> Vec<String> {
    let (width, height) = (position.size().width(), position.size().height());
    let symbol = |square| match position.cell(square) {
        Cell::Piece(colour) => [' ', colour.letter()],
        Cell::Barrier => [' ', '-'],
        Cell::Empty => [' ', '.'],
    };
    let row = |rank: u8| {
        let squares = (0..width).filter_map(|file| Square::new(file, rank));
        format!("{:2} {}", rank + 1, squares.flat_map(symbol).collect::<String>())
    };
    let files: String = ('a'..).take(width.into()).flat_map(|file| [' ', file]).collect();
    (0..height).rev().map(row).chain([format!("   {files}"), format!("FEN: {position}")]).collect()
}
